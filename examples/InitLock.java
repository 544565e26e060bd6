// Loading: threads wait for an initializer, which may fail or deadlock
// Each class has a lock that its initializer holds.
public class InitLock {
    public static void main(String[] args) throws Exception {
        // One thread runs Slow's initializer, and the other waits for it.
        Thread rival = start("rival", Slow::touch);
        Slow.touch();
        rival.join();

        // An initializer that has failed is never run again.
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                new Broken();
            } catch (LinkageError e) {
                System.out.println(e.getClass().getSimpleName());
            }
        }

        // Each thread holds the lock of one class and waits for that of the other.
        Thread left = start("left", Hen::touch);
        Thread right = start("right", Egg::touch);
        left.join(500);
        System.out.println(left.isAlive() && right.isAlive() ? "deadlock" : "done"); // look here
    }

    static Thread start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    static void pause() {
        try {
            Thread.sleep(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

class Slow {
    static { InitLock.pause(); }

    static void touch() {}
}

class Broken {
    static int value = Integer.parseInt("none");
}

class Hen {
    static { InitLock.pause(); Egg.touch(); }

    static void touch() {}
}

class Egg {
    static { InitLock.pause(); Hen.touch(); }

    static void touch() {}
}
