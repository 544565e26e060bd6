import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Runs inside the fuzzed machine. It defines one class, beside the others of its source, and calls all its methods. */
public class Runner extends ClassLoader {
    private final File siblings;

    Runner(File siblings) {
        this.siblings = siblings;
    }

    /** Asking the parents for a sibling would take most of an input's bytecodes. */
    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        if (name.startsWith("java."))
            return Class.forName(name, false, null);
        if (findLoadedClass(name) != null)
            return findLoadedClass(name);
        try (InputStream in = new FileInputStream(new File(siblings, name.replace('.', '/') + ".class"))) {
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name);
        }
    }

    public static void main(String[] arguments) throws Exception {
        // What the JDK loads and links for a first use would take up each input's bytecodes.
        new Throwable().printStackTrace();
        Thread thread = new Thread(() -> {});
        thread.start();
        thread.join();
        for (String name : List.of("ArrayBasics", "CollectionTour", "Dispatch", "FailingInit", "Lambdas", "Records",
                "Reflection", "SwitchAndEnum", "TextOutput", "TryFinally", "VmMessages", "Zoo"))
            callAll(new Runner(new File(arguments[0], name)).loadClass(name));
        System.gc();
        runInput(arguments[0]);
    }

    /** The file holds the name of the source, a line feed, and the class. */
    static void runInput(String classes) throws IOException {
        try (InputStream in = new FileInputStream("input")) {
            byte[] bytes = in.readAllBytes();
            int end = 0;
            while (bytes[end] != '\n')
                end++;
            Runner loader = new Runner(new File(classes, new String(bytes, 0, end).replace(".java", "")));
            callAll(loader.defineClass(null, bytes, end + 1, bytes.length - end - 1));
        }
    }

    static void callAll(Class<?> type) {
        Object instance = null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            try {
                constructor.setAccessible(true);
                instance = constructor.newInstance(argumentsFor(constructor));
            } catch (Throwable thrown) {
                describe(thrown);
            }
        }
        for (Method method : type.getDeclaredMethods()) {
            try {
                method.setAccessible(true);
                method.invoke(instance, argumentsFor(method));
            } catch (Throwable thrown) {
                describe(thrown);
            }
        }
        type.getDeclaredFields();
        type.getNestMembers();
        type.getRecordComponents();
        type.getPermittedSubclasses();
        type.getEnclosingClass();
    }

    /** The machine makes a message and a trace only when they are asked for. */
    static void describe(Throwable thrown) {
        Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
        cause.getMessage();
        cause.getStackTrace();
    }

    static Object[] argumentsFor(Executable executable) {
        Class<?>[] types = executable.getParameterTypes();
        Object[] values = new Object[types.length];
        for (int i = 0; i < types.length; i++)
            values[i] = valueOf(types[i]);
        return values;
    }

    static Object valueOf(Class<?> type) {
        if (type.isArray())
            return Array.newInstance(type.getComponentType(), 2);
        if (type == boolean.class)
            return true;
        if (type == char.class)
            return 'c';
        if (type.isPrimitive())
            return (byte) 3;
        return type.isInstance("") ? "text" : null;
    }
}
