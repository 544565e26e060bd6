import java.io.IOException;
import java.io.InputStream;

/** Two loaders that share a member must agree on the classes in its descriptor. */
public class LoaderConstraints {
    public static class Token {}

    public static class Shared {
        public static Token field;

        public static void take(Token token) {}

        public void override(Token token) {}
    }

    public interface Taker {
        default void take(Token token) {}
    }

    public static class CallsAfterLoading implements Runnable {
        public void run() { Shared.take(new Token()); }
    }

    public static class LoadsAfterCalling implements Runnable {
        public void run() {
            Shared.take(null);
            System.out.println("called");
            new Token();
        }
    }

    public static class ReadsField implements Runnable {
        public void run() { System.out.println(new Token() == Shared.field); }
    }

    public static class Overrides extends Shared implements Runnable {
        public void override(Token token) {}

        public void run() { new Token(); }
    }

    public static class Implements implements Taker, Runnable {
        public void take(Token token) {}

        public void run() { new Token(); }
    }

    public static class SharesNothing implements Runnable {
        public void run() { new Token(); }
    }

    static class Splitter extends ClassLoader {
        private final String own;

        Splitter(String own) { this.own = own; }

        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            if (!name.equals(own) && !name.endsWith("$Token"))
                return super.loadClass(name);
            try (InputStream file = getResourceAsStream(name + ".class")) {
                byte[] bytes = file.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        new Token();
        for (String each : "CallsAfterLoading LoadsAfterCalling ReadsField Overrides Implements SharesNothing".split(" ")) {
            String name = "LoaderConstraints$".concat(each);
            System.out.println(each);
            try {
                ((Runnable) new Splitter(name).loadClass(name).getConstructor().newInstance()).run();
                System.out.println("fine");
            } catch (LinkageError e) {
                System.out.println(e.getClass().getName());
            }
        }
    }
}
