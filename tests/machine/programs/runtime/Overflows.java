// options: -Xmx16m -Xss256k
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;

public class Overflows {
    interface Work { void run() throws Throwable; }

    static void survive(String where, Work work) {
        try {
            work.run();
        } catch (Throwable thrown) {
            while (thrown.getCause() != null) thrown = thrown.getCause();
            System.out.println(where + ": " + thrown.getClass().getName());
        }
    }

    static synchronized void locked() { synchronized (Work.class) { locked(); } }
    static void reflective() throws Exception { Overflows.class.getDeclaredMethod("reflective").invoke(null); }
    static MethodHandle handle;
    static void handled() throws Throwable { handle.invokeExact(); }
    static class Deep { static final int value = down(); static int down() { return down() + 1; } }
    static class Nested { final Nested inner = new Nested(); }
    static class Greedy { static final long[] all = new long[100_000_000]; }

    static int brinks;
    static void atTheBrink(Work work) throws Throwable {
        try { atTheBrink(work); } catch (StackOverflowError overflow) { brinks++; work.run(); }
    }
    static Object nothing;

    public static void main(String[] args) throws Throwable {
        survive("locks", Overflows::locked);
        System.out.println(Thread.holdsLock(Overflows.class) + " " + Thread.holdsLock(Work.class));
        survive("reflection", Overflows::reflective);
        handle = MethodHandles.lookup().findStatic(Overflows.class, "handled", MethodType.methodType(void.class));
        survive("handle", Overflows::handled);
        survive("initializer", () -> System.out.println(Deep.value));
        survive("constructor", Nested::new);
        survive("hashCode", () -> { List<Object> self = new ArrayList<>(); self.add(self); self.hashCode(); });
        survive("regex", () -> "ab".repeat(50_000).matches("(a|b)*"));
        survive("null at the brink", () -> atTheBrink(() -> nothing.hashCode()));
        survive("wait at the brink", () -> atTheBrink(() -> { synchronized (args) { args.wait(1); } throw new Exception(); }));
        survive("thread", () -> CompletableFuture.runAsync(Overflows::locked, work -> new Thread(work).start()).get());

        survive("chain", () -> { for (Object[] chain = null;;) chain = new Object[] {chain}; });
        survive("map", () -> { Map<Integer, String> map = new HashMap<>(); for (int i = 0;; i++) map.put(i, "value ".repeat(40)); });
        survive("text", () -> { for (String text = "x";;) text += text; });
        survive("matrix", () -> nothing = new int[3000][3000]);
        survive("reflective array", () -> Array.newInstance(long.class, 1 << 28));
        survive("clones", () -> { List<int[]> all = new ArrayList<>(List.of(new int[50_000])); while (true) all.add(all.get(0).clone()); });
        survive("static array", () -> System.out.println(Greedy.all.length));
        survive("direct buffer", () -> java.nio.ByteBuffer.allocateDirect(1 << 30));
        survive("exceptions", () -> { List<Object> all = new ArrayList<>(); while (true) all.add(new Exception("x".repeat(2000))); });
        java.lang.ref.SoftReference<byte[]> soft = new java.lang.ref.SoftReference<>(new byte[9 << 20]);
        nothing = new byte[9 << 20];
        System.out.println("soft " + soft.get());
    }
}
