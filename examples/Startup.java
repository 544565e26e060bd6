// Loading: what initializes a class, and what does not
// A passive use may load a class, but never runs its initializer.
public class Startup {
    public static void main(String[] args) {
        // Three passive uses: a constant, an array type, an inherited static.
        System.out.println(Settings.LIMIT);
        Child[] none = new Child[2];
        System.out.println(Child.shared);
        // An active use.
        Parent child = new Child();
        System.out.println(none.length); // look here
    }
}

class Settings {
    static final int LIMIT = 10;

    static { System.out.println("Settings initialized"); }
}

class Parent {
    static int shared = 7;

    static { System.out.println("Parent initialized"); }
}

class Child extends Parent {
    static { System.out.println("Child initialized"); }
}
