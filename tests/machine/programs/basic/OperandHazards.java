// Values that wait on the operand stack while the variable that they were loaded from changes.
public class OperandHazards {
    static int calls;
    int count;
    long total;
    OperandHazards next = this;

    static int noted(int value) { calls++; return value; }
    static String all(int a, long b, int c, double d, int e) { return a + " " + b + " " + c + " " + d + " " + e; }

    public static void main(String[] args) {
        int i = 3;
        i = i++ + i++ * (i = 10) - i;
        System.out.println(i);
        System.out.println(all(i, i++, i = 7, i += 2, i));
        long l = 1L << 40;
        l = l + (l = 5) + l++ + (l <<= 65) + l;
        System.out.println(l);
        int[] numbers = {1, 2, 3, 4};
        int[] others = {9, 9, 9, 9};
        i = 0;
        numbers[i] = i = 2;
        numbers[i++] += numbers[i]--;
        numbers[(numbers = others)[0] - 8] = 5;
        System.out.println(java.util.Arrays.toString(numbers) + i);
        OperandHazards first = new OperandHazards(), held = first;
        first.count = (first = new OperandHazards()).count = 6;
        System.out.println(held.count++ + " " + first.count + " " + (held.next.total += held.count) + " " + held.total--);
        double d = 1.5;
        d = 2 - d * d / (d = 4) + (d > 3 ? d : -d) * noted(i) % d;
        System.out.println(d + " " + (Double.NaN >= d) + " " + !(d < Float.NaN) + " " + (l > 2147483648L));
        try {
            i = 1;
            i = noted(i++) + others[i + 5] + (i = 100);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(i + " " + calls + " " + e.getMessage());
        }
        System.out.println(Integer.MIN_VALUE / -noted(1) + " " + Long.MIN_VALUE % -noted(1) + " " + 1e300 % (d + 0.1));
    }
}
