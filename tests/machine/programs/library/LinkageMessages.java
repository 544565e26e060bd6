import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.InputStream;

/** The wording of linkage errors, some of which changes with the release. */
public class LinkageMessages {
    public static class Parts {
        public static int present;

        public Parts() {}
    }

    public static class Needy extends Parts {
        public Needy(int argument) {}
    }

    public static class Plain extends Parts {}

    public static class User implements Runnable {
        public void run() {
            Parts.present++;
            new Plain();
        }
    }

    static class Patcher extends ClassLoader {
        Class<?> define(String sound, String damaged) throws Exception {
            try (InputStream file = getResourceAsStream("LinkageMessages$User.class")) {
                byte[] bytes = new String(file.readAllBytes(), ISO_8859_1).replace(sound, damaged).getBytes(ISO_8859_1);
                return defineClass(null, bytes, 0, bytes.length);
            }
        }
    }

    static void attempt(Patcher patcher, String sound, String damaged) throws Exception {
        try {
            ((Runnable) patcher.define(sound, damaged).getConstructor().newInstance()).run();
        } catch (LinkageError e) {
            System.out.println(e.toString().replace(Integer.toHexString(patcher.hashCode()), "ID"));
        }
    }

    public static void main(String[] args) throws Exception {
        attempt(new Patcher(), "present", "missing");
        Patcher patcher = new Patcher();
        attempt(patcher, "Plain", "Needy");
        attempt(patcher, "", "");
    }
}
