import java.util.Random;

/** A digest of each StrictMath function over arguments near its thresholds and of every size. */
public class StrictFunctions {
    static final double[] EDGES = {0, 0.3, 0.4375, 0.5, 0.6875, 0.78125, 0.975, 1, 1.1875, 2.4375, 22, 0.34657359027997264,
        1.0397207708399179, 38.816242111356935, 709.782712893384, 710.4758600739439, 1.4142135623730951, 0.41421356237309515,
        0.2928932188134524, 0x1.59428p-1, 0x1.6ac5b262ca1ffp849, Double.MIN_VALUE, Double.POSITIVE_INFINITY, Double.NaN};
    static final Random RANDOM = new Random(1);

    static double argument() {
        double size = switch (RANDOM.nextInt(5)) {
            case 0 -> Double.longBitsToDouble(RANDOM.nextLong());
            case 1 -> Math.scalb(1 + RANDOM.nextDouble(), RANDOM.nextInt(80) - 65);
            case 2 -> (RANDOM.nextLong() >>> 20 + RANDOM.nextInt(44)) * (Math.PI / 2);
            case 3 -> EDGES[RANDOM.nextInt(EDGES.length)];
            default -> EDGES[RANDOM.nextInt(EDGES.length)] * (1 + Math.scalb(RANDOM.nextDouble() - 0.5, -RANDOM.nextInt(50)));
        };
        return RANDOM.nextBoolean() ? size : -size;
    }

    public static void main(String[] arguments) {
        String[] names = "sin cos tan asin acos atan atan2 log log10 log1p expm1 sinh cosh tanh sqrt IEEEremainder".split(" ");
        long[] digests = new long[names.length];
        for (int round = 0; round < 20_000; round++) {
            double x = argument(), y = argument();
            double[] values = {StrictMath.sin(x), StrictMath.cos(x), StrictMath.tan(x), StrictMath.asin(x), StrictMath.acos(x),
                StrictMath.atan(x), StrictMath.atan2(x, y), StrictMath.log(x), StrictMath.log10(x), StrictMath.log1p(x),
                StrictMath.expm1(x), StrictMath.sinh(x), StrictMath.cosh(x), StrictMath.tanh(x), StrictMath.sqrt(x),
                StrictMath.IEEEremainder(x, y)};
            for (int index = 0; index < values.length; index++)
                digests[index] = Long.rotateLeft(digests[index], 5) * 31 + Double.doubleToLongBits(values[index]);
        }
        for (int index = 0; index < names.length; index++)
            System.out.println(names[index] + " " + Long.toHexString(digests[index]));
    }
}
