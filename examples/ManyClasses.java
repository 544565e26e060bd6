// Memory: so many classes that Metaspace is full
// Each loader defines a class of its own, and all of them stay reachable.
// options: -XX:MaxMetaspaceSize=8m
public class ManyClasses {
    public static void main(String[] args) throws Exception {
        byte[] bytes = ManyClasses.class.getResourceAsStream("Pebble.class").readAllBytes();
        Mint last = null; // look here
        try {
            for (int i = 0; i < 20_000; i++)
                last = new Mint(last, bytes);
            System.out.println("All fit");
        } catch (OutOfMemoryError e) {
            System.out.print("No room: ");
            System.out.println(e.getMessage());
        }
    }
}

class Mint extends ClassLoader {
    final Mint previous;

    Mint(Mint previous, byte[] bytes) {
        this.previous = previous;
        defineClass("Pebble", bytes, 0, bytes.length);
    }
}

class Pebble {}
