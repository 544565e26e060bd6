// Loading: four damaged copies of a class, and the check that stops each
// The checks are of the file format, the metadata, the bytecode and the symbolic references.
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.InputStream;

public class FourChecks {
    public static void main(String[] args) throws Exception {
        attempt("format", "\u00ca\u00fe", "??");               // no magic number
        attempt("metadata", "OpenBase", "ShutBase");           // a final superclass
        attempt("bytecode", "\u0010*\u00ac", "\u0010*\u00b0"); // areturn for an int
        attempt("references", "present", "missing");           // no such method
        System.out.println("done"); // look here
    }

    static void attempt(String check, String sound, String damaged) throws Exception {
        try {
            Runnable sample = (Runnable) new Vandal(check).define(sound, damaged).getConstructor().newInstance();
            sample.run();
        } catch (LinkageError e) {
            System.out.println(check + ": " + e.getClass().getSimpleName());
        }
    }

    public static class OpenBase {
        public static void present() {}
    }

    public static final class ShutBase {}

    public static class Sample extends OpenBase implements Runnable {
        int answer() { return 42; }

        public void run() {
            try {
                OpenBase.present();
            } catch (NoSuchMethodError first) {
                OpenBase.present();
            }
        }
    }
}

// Changes some bytes of Sample.class before it defines the class.
class Vandal extends ClassLoader {
    Vandal(String name) { super(name, getSystemClassLoader()); }

    Class<?> define(String sound, String damaged) throws Exception {
        try (InputStream file = getResourceAsStream("FourChecks$Sample.class")) {
            byte[] bytes = new String(file.readAllBytes(), ISO_8859_1).replace(sound, damaged).getBytes(ISO_8859_1);
            return defineClass("FourChecks$Sample", bytes, 0, bytes.length);
        }
    }
}
