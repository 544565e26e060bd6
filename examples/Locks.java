// Objects: the mark word under locks and hashes
// Run it with the object model HotSpot 8 too, where the first lock is biased.
public class Locks {
    public static void main(String[] args) throws InterruptedException {
        Door door = new Door();
        synchronized (door) {
            door.visits++;
        }
        // The hash is stored in the mark word, where a bias would be.
        int hash = door.hashCode();
        Thread visitor = new Thread(door::enter, "visitor");
        synchronized (door) {
            door.visits++;
            // A second thread has to wait, and only a monitor has a queue.
            visitor.start();
            Thread.sleep(10);
            door.visits++; // look here
        }
        visitor.join();
        System.out.println(door.visits + " visits, same hash: " + (hash == door.hashCode()));
    }
}

class Door {
    int visits;

    synchronized void enter() { visits++; }
}
