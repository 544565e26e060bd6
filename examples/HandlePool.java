// Heap: handles against direct pointers
// Four references lead to one object. When it moves, only its handle is rewritten; without handles, all four are.
// options: --references handles -Xms256 -Xmx256 --lanes=
public class HandlePool {
    public static void main(String[] args) {
        Reader[] readers = {new Reader(), new Reader(), new Reader()};
        new Draft();
        Paper paper = new Paper();
        for (Reader reader : readers)
            reader.paper = paper;
        System.gc();
        System.out.println(readers[0].paper.pages); // look here
    }
}

class Reader {
    Paper paper;
}

class Draft {
    long first, second;
}

class Paper {
    int pages = 12;
    long words;
}
