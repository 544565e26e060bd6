// Heap: the free list fails where bumping serves
// Both lanes have the same free bytes, but only one has them in one piece.
// options: -Xms512 -Xmx512
public class Holes {
    public static void main(String[] args) {
        Keeper kept = null;
        for (int i = 0; i < 7; i++) {
            kept = new Keeper(kept);
            new Filler();
        }
        System.gc();
        Keeper small = new Keeper(kept);
        Filler medium = new Filler();
        long[] large = new long[20];
        System.out.println(large.length + " longs"); // look here
    }
}

class Keeper {
    final Keeper next;
    long payload;

    Keeper(Keeper next) { this.next = next; }
}

class Filler {
    long first, second, third;
}
