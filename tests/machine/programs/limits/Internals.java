import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;
import sun.misc.Unsafe;

/**
 * Gets at the JDK's internals through Unsafe, and misuses them. HotSpot crashes on that, so the expected output is not
 * recorded from it.
 */
public class Internals {
    static class Box { Object first = "first", second = "second"; String text = "text"; }
    static class Numbers { int first = 0x7654321, second = 0x7654321; }

    interface Act { void run() throws Throwable; }

    static final Unsafe UNSAFE;
    static final MethodHandles.Lookup TRUSTED;

    static {
        try {
            Field instance = Unsafe.class.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            UNSAFE = (Unsafe) instance.get(null);
            Field lookup = MethodHandles.Lookup.class.getDeclaredField("IMPL_LOOKUP");
            TRUSTED = (MethodHandles.Lookup) UNSAFE.getObject(UNSAFE.staticFieldBase(lookup), UNSAFE.staticFieldOffset(lookup));
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    static void attempt(String what, Act act) {
        try {
            act.run();
            System.out.println(what + ": went through");
        } catch (Throwable refusal) {
            while (refusal instanceof InvocationTargetException)
                refusal = refusal.getCause();
            System.out.println(what + ": " + (refusal instanceof VerifyError || refusal instanceof InternalError
                || refusal instanceof IllegalArgumentException || refusal instanceof UnsupportedOperationException ? "refused" : refusal.getClass().getName()));
        }
    }

    static void set(Object target, Class<?> owner, String name, Class<?> type, Object value) throws Throwable {
        TRUSTED.findSetter(owner, name, type).invoke(target, value);
    }

    static int lengthOfFirst(Box box) { return box.first.toString().length(); }
    static Numbers numbers() { return new Numbers(); }
    static Object same(Object value) { return value; }

    static MethodHandle retyped(String name, MethodType real, MethodType claimed) throws Throwable {
        MethodHandle handle = MethodHandles.lookup().findStatic(Internals.class, name, real);
        set(handle, MethodHandle.class, "type", MethodType.class, claimed);
        return handle;
    }

    public static void main(String[] args) throws Throwable {
        attempt("a handle that keeps its type", () -> {
            MethodType type = MethodType.methodType(int.class, Box.class);
            int length = (int) retyped("lengthOfFirst", type, type).invokeExact(new Box());
        });
        attempt("an argument of another class", () -> {
            int length = (int) retyped("lengthOfFirst", MethodType.methodType(int.class, Box.class),
                MethodType.methodType(int.class, Numbers.class)).invokeExact(new Numbers());
        });
        attempt("a result of another class", () -> {
            Box box = (Box) retyped("numbers", MethodType.methodType(Numbers.class), MethodType.methodType(Box.class)).invokeExact();
            box.first.toString();
        });
        attempt("a number for a reference", () -> {
            Object forged = (Object) retyped("same", MethodType.genericMethodType(1),
                MethodType.methodType(Object.class, int.class)).invokeExact(0x7654321);
            forged.toString();
        });
        attempt("a store by the JDK's own Unsafe", () -> {
            Class<?> internal = Class.forName("jdk.internal.misc.Unsafe");
            TRUSTED.findVirtual(internal, "putReference", MethodType.methodType(void.class, Object.class, long.class, Object.class))
                .invoke(TRUSTED.findStatic(internal, "getUnsafe", MethodType.methodType(internal)).invoke(), new Box(),
                    UNSAFE.objectFieldOffset(Box.class.getDeclaredField("text")), new Numbers());
        });
        attempt("a Method with other parameters", () -> {
            Method method = Internals.class.getDeclaredMethod("lengthOfFirst", Box.class);
            ((Class<?>[]) TRUSTED.findGetter(Method.class, "parameterTypes", Class[].class).invoke(method))[0] = Numbers.class;
            try {
                method.invoke(null, new Numbers());
            } catch (NullPointerException | ClassCastException fromAMethodHandle) { // From JDK 18 on.
                throw new InternalError(fromAMethodHandle);
            }
        });
        attempt("a loader that is its own grandparent", () -> {
            ClassLoader first = new ClassLoader(null) {};
            set(first, ClassLoader.class, "parent", ClassLoader.class, new ClassLoader(first) {});
            Class.forName("Absent", false, first);
        });
        attempt("an overwritten backtrace", () -> {
            Throwable thrown = new Throwable();
            Arrays.fill((long[]) TRUSTED.findGetter(Throwable.class, "backtrace", Object.class).invoke(thrown), 0x7654321_7654321L);
            thrown.getStackTrace();
        });
        attempt("a backtrace that is a string", () -> {
            Throwable thrown = new Throwable();
            set(thrown, Throwable.class, "backtrace", Object.class, "text");
            thrown.getStackTrace();
        });
        attempt("the constructor of another class", () -> sun.reflect.ReflectionFactory.getReflectionFactory()
            .newConstructorForSerialization(Numbers.class, Box.class.getDeclaredConstructor()).newInstance());
    }
}
