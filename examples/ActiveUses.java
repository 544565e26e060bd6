// Loading: each of the uses that initialize a class
// The main class, new, a static call, a static field, a subclass, a default method, reflection and a method handle.
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

public class ActiveUses {
    public static void main(String[] args) throws Throwable {
        new Made();
        Called.call();
        Assigned.field = 1;
        new Heir();
        Class.forName("Reflected");
        MethodHandles.lookup().findStatic(Handled.class, "call", MethodType.methodType(void.class)).invokeExact();
        System.out.println("done"); // look here
    }
}

class Made {}

class Called {
    static void call() {}
}

class Assigned {
    static int field;
}

class Ancestor {}

interface WithDefault {
    default void greet() {}
}

interface Plain {} // has no default method, so Heir leaves it uninitialized

class Heir extends Ancestor implements WithDefault, Plain {}

class Reflected {}

class Handled {
    static void call() {}
}
