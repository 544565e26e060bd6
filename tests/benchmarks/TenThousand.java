import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Loads, links and initializes ten thousand classes. */
public class TenThousand extends ClassLoader {
    public static void main(String[] args) throws Exception {
        String model = new String(TenThousand.class.getResourceAsStream("C00000.class").readAllBytes(), ISO_8859_1);
        TenThousand loader = new TenThousand();
        for (int i = 10_000; i < 20_000; i++) {
            String name = "C".concat(Integer.toString(i));
            byte[] bytes = model.replace("C00000", name).getBytes(ISO_8859_1);
            loader.defineClass(name, bytes, 0, bytes.length);
            Class.forName(name, true, loader);
        }
    }
}

class C00000 {
    static int value = Math.abs(-1);
}
