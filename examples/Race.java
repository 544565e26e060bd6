// Heap: two threads race for top
// Shows M5. A turn ends between reading top and the compare-and-swap; with buffers of their own, the threads do not meet.
// options: -Xms1k --lanes bump,tlab --provoke-races
public class Race {
    public static void main(String[] args) throws InterruptedException {
        Thread red = new Baker("red");
        Thread blue = new Baker("blue");
        red.start();
        blue.start();
        red.join();
        blue.join();
        System.out.println("baked"); // look here
    }
}

class Baker extends Thread {
    Bun last = new Bun();

    Baker(String name) { super(name); }

    @Override
    public void run() {
        for (int i = 0; i < 7; i++)
            last = new Bun();
    }
}

class Bun {
    int weight;
}
