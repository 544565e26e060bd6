// Heap: two threads race for top
// Each turn ends between reading top and the compare-and-swap. With buffers, the threads meet only at a refill.
// options: -Xms512 --lanes bump,tlab --provoke-races
import java.util.concurrent.Executors;

public class Race {
    public static void main(String[] args) throws InterruptedException {
        Thread first = hire("first");
        Thread second = hire("second");
        first.start();
        second.start();
        first.join();
        second.join();
        System.out.println("baked"); // look here
    }

    // The library makes the large Thread objects, so they stay out of this small heap.
    static Thread hire(String name) {
        Thread thread = Executors.defaultThreadFactory().newThread(new Baker());
        thread.setName(name);
        return thread;
    }
}

class Baker implements Runnable {
    Bun last = new Bun();

    @Override
    public void run() {
        for (int i = 0; i < 7; i++)
            last = new Bun();
    }
}

class Bun {
    int weight;
}
