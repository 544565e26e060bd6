import java.lang.reflect.*;
import java.util.*;

/** Takes the casts out of a class, and calls each of its methods with a value that fits and with one that does not. */
public class Uncast {
    public static class Box { public int number = 7; public Box next; public static Box kept; public int get() { return number; } }

    public static class Casts {
        public static Object argument(Object value) { return Integer.parseInt((String) value); }
        public static Object element(Object value) { return ((long[]) value)[0]; }
        public static Object field(Object value) { return ((Box) value).number; }
        public static Object length(Object value) { return ((long[]) value).length; }
        public static Object receiver(Object value) { return ((Box) value).get(); }
        public static Box result(Object value) { return (Box) value; }
        public static void storedElement(Object value) { ((long[]) value)[0] = -1; }
        public static void storedField(Object value) { new Box().next = (Box) value; }
        public static void storedStatic(Object value) { Box.kept = (Box) value; }
        public static void thrown(Object value) { throw (Error) value; }
    }

    static String outcome(Class<?> type, String name, Object value) {
        try {
            Object result = type.getMethod(name, Object.class).invoke(null, value);
            return result instanceof Box ? "a box" : String.valueOf(result);
        } catch (InvocationTargetException e) {
            return e.getCause().getClass().getSimpleName();
        } catch (Throwable e) {
            return e.getClass().getSimpleName();
        }
    }

    public static void main(String[] args) throws Exception {
        byte[] bytes = Uncast.class.getResourceAsStream("Uncast$Casts.class").readAllBytes();
        for (int at = 0; at + 3 < bytes.length; at++)
            if (bytes[at] == 0x2A && bytes[at + 1] == (byte) 0xC0) // aload_0, checkcast
                Arrays.fill(bytes, at + 1, at + 4, (byte) 0);
        Class<?> type = new ClassLoader() { Class<?> defined = defineClass(null, bytes, 0, bytes.length); }.defined;
        Map<String, Object> fitting = new TreeMap<>(Map.of("argument", "5", "element", new long[] {6}, "field", new Box(),
            "length", new long[2], "receiver", new Box(), "result", new Box(), "storedElement", new long[1],
            "storedField", new Box(), "storedStatic", new Box(), "thrown", new Error()));
        fitting.forEach((name, value) -> System.out.println(name + ": " + outcome(type, name, value) + ", " + outcome(type, name, 3)));
    }
}
