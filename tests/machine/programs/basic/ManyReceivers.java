import java.util.*;
import java.util.function.*;

/** Call sites that meet one class after another, then more at once than they remember, then null. */
public class ManyReceivers {
    static class Counter {
        int next;
        int take() { return next++; }
        int set(int value) { return next = value * 2; }
        int takeTwice() { return next++ * 1000 + next++; }
    }

    static int hashOf(Object value) { return value.hashCode(); }
    static int apply(IntUnaryOperator operator, int value) { return operator.applyAsInt(value); }

    public static void main(String[] args) {
        List<Object> values = List.of("a", 1, 2L, 3.0, 4f, 'c', true, (byte) 5, (short) 6, List.of(7), List.of(1, 2, 3), Set.of(8),
            Set.of(1, 2, 3), Map.of(9, 10), Map.of(1, 2, 3, 4), Optional.of(11), OptionalInt.of(12), new ArrayList<>(), new TreeMap<>(),
            new BitSet(), new HashSet<>());
        List<IntUnaryOperator> operators = List.of(x -> x + 1, x -> x * 3, x -> x ^ 5, x -> x - 7, x -> ~x, x -> x >>> 1);
        int sum = 0;
        for (int width = 1; width <= values.size(); width++) {
            for (int round = 0; round < 500; round++)
                sum = apply(operators.get(round % Math.min(width, operators.size())), sum * 31 + hashOf(values.get(round % width)));
            System.out.println(width + " " + sum);
        }
        try {
            hashOf(null);
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
        for (Counter counter : new Counter[] {null, new Counter()}) {
            try {
                System.out.println(counter.set(4) + " " + counter.take() + " " + counter.takeTwice() + " " + counter.next);
            } catch (NullPointerException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
