// Memory: the run-time areas, and running out of them
// Each thread has a stack and a pc; the heap and the method area are shared.
public class Areas {
    static Note pinned = new Note("on the board");
    static int depth;

    public static void main(String[] args) throws InterruptedException {
        Thread helper = new Thread(Areas::doze, "helper");
        helper.start();
        Thread.sleep(1);
        System.out.println(describe(new Note("on the desk"), 2));
        helper.join();

        // -Xss sets how deep a stack may get.
        try {
            dive();
        } catch (StackOverflowError e) {
            System.out.println("The stack is full after " + depth + " frames");
        }
        // The heap grows from -Xms as needed, but never beyond -Xmx.
        long[] large = new long[200];
        try {
            large = new long[1_000_000_000];
        } catch (OutOfMemoryError e) {
            System.out.println("No room: " + e.getMessage());
        }
    }

    static int describe(Note note, int copies) {
        int letters = note.text.length();
        return letters * copies; // look here +2
    }

    static void doze() {
        Note own = new Note("in a drawer");
        try {
            Thread.sleep(1000);
        } catch (InterruptedException e) {
            System.out.println(own.text);
        }
    }

    static void dive() {
        depth++;
        dive();
    }
}

class Note {
    final String text;

    Note(String text) { this.text = text; }
}
