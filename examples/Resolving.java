// Loading: a name becomes a direct reference at its first use
// Each entry of the constant pool is resolved once, and each call site is linked once.
public class Resolving {
    public static void main(String[] args) {
        Lamp lamp = new Lamp();
        for (int round = 0; round < 2; round++) {
            lamp.toggle(); // look here
            // Each of these call sites is linked once, however often it runs.
            Runnable first = lamp::toggle;
            Runnable second = lamp::toggle;
        }
        if (args.length > 0)
            lamp.smash(); // never runs, so its entry stays symbolic
        System.out.println(lamp.lit);
    }
}

class Lamp {
    boolean lit;

    void toggle() { lit = !lit; }

    void smash() { lit = false; }
}
