// Defines one class again and again, each time in a new loader that stays reachable.
import java.util.*;

public class ManyClasses {
    static class Empty {}
    static class Loader extends ClassLoader {
        Class<?> define(byte[] bytes) { return defineClass(null, bytes, 0, bytes.length); }
    }

    public static void main(String[] args) throws Exception {
        byte[] bytes = ManyClasses.class.getResourceAsStream("ManyClasses$Empty.class").readAllBytes();
        Set<Class<?>> classes = new HashSet<>();
        try {
            while (classes.size() < (args.length > 0 ? Integer.parseInt(args[0]) : 200)) classes.add(new Loader().define(bytes));
        } catch (OutOfMemoryError e) {
            System.out.println(e);
        }
        System.out.print("more than 100: ");
        System.out.println(classes.size() > 100);
    }
}
