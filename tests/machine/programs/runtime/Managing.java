import java.lang.management.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import javax.management.*;

public class Managing {
    interface Action { Object run() throws Throwable; }

    static void show(String what, Action action) {
        try {
            System.out.println(what + ": " + action.run());
        } catch (Throwable thrown) {
            System.out.println(what + ": " + thrown + (thrown.getCause() == null ? "" : " <- " + thrown.getCause()));
        }
    }

    static final CyclicBarrier bothHoldOne = new CyclicBarrier(2);

    static void meet() { try { bothHoldOne.await(); } catch (Exception e) { throw new AssertionError(e); } }
    static void crossMonitors(Object first, Object second) { synchronized (first) { meet(); synchronized (second) {} } }
    static void crossLocks(Lock first, Lock second) { first.lock(); meet(); second.lock(); }

    static void start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }

    static long[] awaitDeadlock(ThreadMXBean threads, int count) throws Exception {
        long[] ids;
        while ((ids = threads.findDeadlockedThreads()) == null || ids.length < count) Thread.sleep(5);
        Arrays.sort(ids);
        return ids;
    }

    public static void main(String[] args) throws Exception {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        show("at first", () -> threads.findDeadlockedThreads());
        Object text = new StringBuilder(), list = new ArrayList<>();
        start("a", () -> crossMonitors(text, list));
        start("b", () -> crossMonitors(list, text));
        awaitDeadlock(threads, 2);
        Lock left = new ReentrantLock(), right = new ReentrantLock(true);
        start("c", () -> crossLocks(left, right));
        start("d", () -> crossLocks(right, left));
        for (ThreadInfo info : threads.getThreadInfo(awaitDeadlock(threads, 4), true, true)) {
            System.out.println(info.getThreadName() + " " + info.getThreadState() + " on " + info.getLockInfo().getClassName()
                + " of " + info.getLockOwnerName());
            for (MonitorInfo monitor : info.getLockedMonitors())
                System.out.println("  locked " + monitor.getClassName() + " in " + monitor.getLockedStackFrame());
            for (LockInfo lock : info.getLockedSynchronizers())
                System.out.println("  owns " + lock.getClassName());
        }
        show("on monitors", () -> threads.findMonitorDeadlockedThreads().length);
        long self = Thread.currentThread().getId();
        show("depth", () -> threads.getThreadInfo(self).getStackTrace().length + " " + threads.getThreadInfo(self, 1).getStackTrace().length);
        show("no such thread", () -> threads.getThreadInfo(1_000_000));
        show("dump", () -> Arrays.stream(threads.dumpAllThreads(false, false)).anyMatch(info -> info.getThreadName().equals("main")));
        show("counts", () -> threads.getPeakThreadCount() >= threads.getThreadCount() && threads.getTotalStartedThreadCount() >= 5);
        show("cpu", () -> threads.getCurrentThreadCpuTime() > 0 && threads.getThreadUserTime(self) > 0);

        Action collections = () -> ManagementFactory.getGarbageCollectorMXBeans().stream().mapToLong(GarbageCollectorMXBean::getCollectionCount).sum();
        show("collects", () -> { long before = (long) collections.run(); System.gc(); return (long) collections.run() > before; });
        show("pools", () -> ManagementFactory.getMemoryPoolMXBeans().stream().filter(pool -> pool.getUsage().getUsed() > 0).map(MemoryPoolMXBean::getType).distinct().sorted().toList());
        show("metaspace", () -> ManagementFactory.getMemoryPoolMXBeans().stream().anyMatch(pool -> pool.getName().equals("Metaspace")));
        show("heap", () -> ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() > 0);
        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        show("server", () -> (int) server.getAttribute(new ObjectName("java.lang:type=ClassLoading"), "LoadedClassCount") > 400);
    }
}
