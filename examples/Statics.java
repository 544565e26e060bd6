// Loading: static fields go from zero to their values
// Preparation gives zeroes. The assignments and blocks then run from top to bottom, as <clinit>.
public class Statics {
    public static void main(String[] args) {
        System.out.println(Counter.late);
    }
}

class Counter {
    static final int LIMIT = 100; // a ConstantValue: no code assigns it
    static int early = 1; // look here
    static String label = "ready";

    static {
        late = 2; // javac lets this block assign late, but not read it
        System.out.println(Counter.late);
    }

    static int late = 3;
}
