import java.util.concurrent.*;
import java.util.concurrent.locks.*;

@SuppressWarnings({"deprecation", "removal"})
public class StopAndSuspend {
    interface Work { void run() throws Exception; }

    static final Object lock = new Object();
    static volatile long count;

    static void stopDuring(String what, Work work) throws Exception {
        CountDownLatch started = new CountDownLatch(1);
        Thread thread = new Thread(() -> {
            try {
                synchronized (lock) { started.countDown(); work.run(); }
            } catch (Throwable thrown) {
                System.out.println(what + ": " + thrown + ", holds the lock " + Thread.holdsLock(lock));
            }
        });
        thread.setDaemon(true);
        thread.start();
        started.await();
        Thread.sleep(10);
        thread.stop();
        thread.join();
    }

    public static void main(String[] args) throws Exception {
        stopDuring("loop", () -> { while (true) count++; });
        stopDuring("sleep", () -> Thread.sleep(100_000));
        stopDuring("wait", lock::wait);
        stopDuring("park", () -> { while (true) LockSupport.park(); });
        try { Thread.currentThread().stop(); } catch (ThreadDeath death) { System.out.println("self"); }

        Thread counter = new Thread(() -> { while (true) count++; });
        counter.setDaemon(true);
        counter.start();
        counter.suspend();
        long before = count;
        Thread.sleep(10);
        System.out.println("stands still " + (count == before));
        counter.resume();
        while (count == before) Thread.yield();
        System.out.println("goes on");
    }
}
