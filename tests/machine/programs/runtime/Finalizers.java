import java.lang.ref.*;
import java.util.*;
import java.util.concurrent.*;

@SuppressWarnings({"deprecation", "removal"})
public class Finalizers {
    static final BlockingQueue<String> log = new LinkedBlockingQueue<>();
    static volatile Mortal saved;

    static class Mortal implements Cloneable {
        String name;
        final int[] payload = {1, 2, 3};

        Mortal(String name) { this.name = name; }
        Mortal copy(String name) throws Exception { Mortal copy = (Mortal) clone(); copy.name = name; return copy; }

        @Override protected void finalize() throws Exception {
            if (name == null) { log.add("half built"); return; }
            if (name.equals("phoenix")) saved = this;
            if (name.equals("slow")) Thread.sleep(20);
            log.add(name + " " + Arrays.toString(payload) + " on " + Thread.currentThread().getName());
            throw new IllegalStateException("ignored");
        }
    }
    static class Heir extends Mortal { Heir(String name) { super(name); } }
    static class Silent extends Mortal { Silent() { super("silent"); } @Override protected void finalize() {} }
    static class Late { Late() { throw new ArithmeticException(); } @Override protected void finalize() { log.add("late failure"); } }

    static String refuse() { throw new ArithmeticException(); }

    static void expect(int count) throws Exception {
        System.gc();
        List<String> lines = new ArrayList<>();
        while (lines.size() < count) lines.add(log.take());
        System.runFinalization();
        Thread.sleep(10);
        log.drainTo(lines);
        Collections.sort(lines);
        System.out.println(lines);
    }

    public static void main(String[] args) throws Exception {
        Mortal kept = new Mortal("kept");
        new Heir("heir");
        new Silent();
        new Mortal("slow");
        kept.copy("clone");
        try { new Heir(refuse()); } catch (ArithmeticException expected) {}
        try { new Late(); } catch (ArithmeticException expected) {}
        expect(4);

        Mortal phoenix = new Mortal("phoenix");
        ReferenceQueue<Mortal> queue = new ReferenceQueue<>();
        WeakReference<Mortal> weak = new WeakReference<>(phoenix);
        PhantomReference<Mortal> phantom = new PhantomReference<>(phoenix, queue);
        phoenix = null;
        expect(1);
        System.out.println("weak " + weak.get() + ", phantom " + queue.poll() + ", saved " + saved.name);
        saved = null;
        expect(0);
        System.out.println("phantom now " + (queue.remove() == phantom));

        Cleaner.create().register(new Object(), () -> {
            try { Thread.sleep(20); } catch (InterruptedException ignored) {}
            log.add("cleaned");
        });
        expect(1);
        Reference.reachabilityFence(kept);
    }
}
