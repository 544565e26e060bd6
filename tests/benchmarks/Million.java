// A million objects of four classes and several sizes, two in seven of them garbage.
public class Million {
    static class Leaf { int value; }
    static class Pair { Object left, right; }
    static class Wide { long first, second, third; }

    static Object[] kept = new Object[1_000_000];

    public static void main(String[] args) {
        for (int i = 0; i < kept.length; i++) {
            int kind = (i / 50_000 + i % 3) % 4;
            Object made = kind == 0 ? new Leaf() : kind == 1 ? new Pair() : kind == 2 ? new Wide() : new byte[i % 24];
            if (i % 7 > 1)
                kept[i] = made;
        }
    }
}
