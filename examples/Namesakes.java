// Loading: one class file under two loaders
// A class is a name together with the loader that defined it.
import java.io.IOException;
import java.io.InputStream;

public class Namesakes {
    public static void main(String[] args) throws Exception {
        Class<?> delegated = new Polite().loadClass("Namesakes$Coin");
        System.out.println(delegated == Coin.class);
        Class<?> own = new Selfish().loadClass("Namesakes$Coin");
        System.out.println(own == Coin.class);
        Object coin = own.getConstructor().newInstance();
        System.out.println(coin instanceof Coin); // look here
        // No file holds an array class. It belongs to the loader of its element.
        System.out.println(own.arrayType().getClassLoader().getName());
        System.out.println(int[].class.getClassLoader());
    }

    public static class Coin {
        static int minted;

        public Coin() { minted++; }
    }
}

// Asks its parent first, as ClassLoader does by default.
class Polite extends ClassLoader {
    Polite() { super("polite", getSystemClassLoader()); }
}

// Defines Coin itself, although its parent could.
class Selfish extends ClassLoader {
    Selfish() { super("selfish", getSystemClassLoader()); }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        if (!name.endsWith("Coin"))
            return super.loadClass(name);
        try (InputStream file = getResourceAsStream(name + ".class")) {
            byte[] bytes = file.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
