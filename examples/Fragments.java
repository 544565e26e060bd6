// Heap: a free list breaks into fragments
public class Fragments {
    public static void main(String[] args) {
        // Every second block is kept, so a sweep leaves many small holes.
        Link kept = null;
        for (int i = 0; i < 7; i++) {
            kept = new Link(kept);
            new Scrap();
        }
        System.gc();
        // Both lanes have the same free bytes. Only the compacted one has them in one piece: the other must grow.
        long[] large = new long[20]; // look here
        System.out.println(large.length + " longs");
    }
}

class Link {
    final Link next;
    long payload;

    Link(Link next) { this.next = next; }
}

class Scrap {
    long first, second, third;
}
