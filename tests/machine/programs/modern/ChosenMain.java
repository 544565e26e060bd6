// release: 25
/** A main with a parameter comes first, even if it is inherited and needs an instance. */
public class ChosenMain extends MainHolder {
    static { System.out.println("initialized"); }

    static void main() { System.out.println("without parameters"); }
}

class MainHolder {
    void main(String[] args) { System.out.println("inherited by " + getClass().getName()); }
}
