import java.lang.reflect.Field;
import sun.misc.Unsafe;

/**
 * Prints the state of mark words as locks come and go. PROFILE.out is what HotSpot prints with -Xint:
 *   hotspot8            JDK 17, -XX:+UseBiasedLocking -XX:BiasedLockingStartupDelay=0 Marks 8
 *   hotspot17           JDK 17, Marks 8
 *   hotspot25           JDK 25, Marks 11
 *   hotspot25-compact   JDK 25, -XX:+UseCompactObjectHeaders Marks 11 compact
 */
public class Marks {
    static Unsafe unsafe;
    static int hashShift;

    static class Plain {}

    static String mark(Object object) {
        long word = unsafe.getLong(object, 0L);
        boolean modern = hashShift == 11;
        switch ((int) word & 3) {
            case 0: return "light";
            case 2: return "heavy";
            default:
                if (!modern && (word & 4) != 0)
                    return word >>> 10 == 0 ? "biasable" : "biased";
                return (word >>> hashShift & 0x7fffffff) == 0 ? "free" : "hashed";
        }
    }

    static void nest(Object[] all, int depth, StringBuilder out) {
        if (depth == all.length) {
            for (Object each : all)
                out.append(' ').append(mark(each));
            return;
        }
        synchronized (all[depth]) {
            nest(all, depth + 1, out);
        }
    }

    static void nest(String title, Object... all) {
        StringBuilder out = new StringBuilder(title);
        nest(all, 0, out);
        System.out.println(out.append(", then ").append(mark(all[0])));
    }

    static void say(String title, Object object) {
        String state = mark(object);
        System.out.print(title);
        System.out.print(' ');
        System.out.println(state);
    }

    public static void main(String[] args) throws Exception {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        unsafe = (Unsafe) field.get(null);
        hashShift = Integer.parseInt(args[0]);

        say("new", new Plain());
        say("array", new int[1]);
        nest("once", new Plain());
        Object a = new Plain();
        nest("twice", a, a);
        a = new Plain();
        nest("interleaved", a, new Plain(), a);
        Object[] many = new Object[10];
        for (int i = 0; i < many.length; i++)
            many[i] = new Plain();
        nest("deep", many);

        a = new Plain();
        a.hashCode();
        say("hash", a);
        synchronized (a) {
            a.hashCode();
            say("old hash in lock", a);
        }
        say("after", a);
        a = new Plain();
        synchronized (a) {
            a.hashCode();
            say("first hash in lock", a);
        }
        say("after", a);
        a = new Plain();
        synchronized (a) {
            a.notify();
            say("notify", a);
        }
        say("after", a);
        a = new Plain();
        synchronized (a) {
            Thread.holdsLock(a);
            say("holdsLock", a);
        }
        a = new Plain();
        synchronized (a) {
            a.wait(1);
            say("wait", a);
        }
        if (args.length > 1)
            System.out.println((unsafe.getLong(a, 0L) >>> hashShift & 0x7fffffff) != 0 ? "with a hash" : "without");

        Object shared = new Plain();
        nest("mine", shared);
        Thread other = new Thread() {
            public void run() { nest("theirs", shared); }
        };
        other.start();
        other.join();
        other = new Thread() {
            public void run() { synchronized (shared) {} }
        };
        synchronized (shared) {
            other.start();
            while (other.getState() != Thread.State.BLOCKED)
                Thread.sleep(1);
            say("contended", shared);
        }
        other.join();
        say("after", shared);
    }
}
