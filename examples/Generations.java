// Heap: eden, survivors and promotion
// Most objects die in eden. The few that live grow older with each copy, and are promoted at age 2.
// options: --generational -Xms1k -Xmx1k -XX:MaxTenuringThreshold=2 --lanes=
public class Generations {
    public static void main(String[] args) {
        Shelf shelf = new Shelf();
        for (int round = 0; round < 6; round++) {
            // Once the shelf is old, this store dirties its card: only the card leads to the new book.
            shelf.newest = new Book(round % 2 == 0 ? null : shelf.newest);
            for (int i = 0; i < 6; i++)
                new Note();
        }
        System.out.println("shelved"); // look here
    }
}

class Shelf {
    Book newest;
    long number;
}

class Book {
    final Book previous;
    long pages;

    Book(Book previous) { this.previous = previous; }
}

class Note {
    long first, second, third;
}
