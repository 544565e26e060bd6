import java.io.*;
import java.lang.annotation.*;
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;

public class Mirrors {
    interface Action { Object run() throws Throwable; }

    static void show(String what, Action action) {
        try {
            System.out.println(what + ": " + action.run());
        } catch (Throwable thrown) {
            System.out.println(what + ": " + (thrown + (thrown.getCause() == null ? "" : " <- " + thrown.getCause())).replaceAll("@\\w+", "@"));
        }
    }

    @Retention(RetentionPolicy.RUNTIME) @Target({ElementType.TYPE_USE, ElementType.PARAMETER, ElementType.RECORD_COMPONENT})
    @interface Tag { long[] value() default {1}; }
    record Pair<T extends @Tag(2) Comparable<T>>(@Tag({3, 4}) T left, List<@Tag String> right) implements Serializable {}
    sealed interface Shape { record Dot() implements Shape {} enum Line implements Shape { FLAT {} } }
    interface Greeter { default String greet() { return "hello"; } private void hidden() {} }
    static class Base { int inherited = 1; protected static long total; }
    static class Child extends Base implements Serializable, Greeter { transient int lost = 2; int kept = 3; final String fixed = "f".trim(); }
    static class Secret { private Secret() {} private static int number() { return 7; } }
    static native void missing(int[] numbers);

    static Object copy(Object object) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(object);
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    static byte[] bytesOf(String name) throws IOException { return Mirrors.class.getResourceAsStream(name + ".class").readAllBytes(); }

    static class Definer extends ClassLoader {
        Class<?> define(String name, byte[] bytes) { return defineClass(name, bytes, 0, bytes.length); }
    }

    public static void main(String[] args) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        show("components", () -> Arrays.stream(Pair.class.getRecordComponents()).map(c -> c.getAnnotatedType() + " " + Arrays.toString(c.getAnnotations())).toList());
        show("bounds", () -> Arrays.toString(Pair.class.getTypeParameters()[0].getAnnotatedBounds()));
        show("parameters", () -> Arrays.toString(Pair.class.getDeclaredConstructors()[0].getParameters()));
        show("default", () -> Arrays.toString((long[]) Tag.class.getMethod("value").getDefaultValue()));
        show("sealed", () -> Arrays.toString(Shape.class.getPermittedSubclasses()) + Shape.Line.FLAT.getClass().getModifiers());
        show("modifiers", () -> List.of(int[].class.getModifiers(), Secret[][].class.getModifiers(), void.class.getModifiers(), Greeter.class.getModifiers()));
        show("array", () -> Arrays.toString(int[][].class.getInterfaces()) + int[].class.getSuperclass() + int[].class.getNestHost() + Secret[].class.getModule().isNamed());
        for (String name : new String[] {"", "int", "[V", "[[I", "[Lno.Such;", "java/lang/String", "[Ljava.lang.String", "Ljava.lang.String;", "no.Such", "[", "[".repeat(256) + "I"})
            show("forName", () -> { try { return Class.forName(name); } catch (ClassNotFoundException e) { return e.getMessage().replace("[".repeat(250), "[..."); } });
        show("forName on the bootstrap loader", () -> Class.forName("no.Such", false, null));
        show("Array.get", () -> Array.get(new int[1], 1));
        show("Array.set", () -> { Array.set(new int[1], 0, null); return 0; });
        show("Array.set", () -> { Array.set(new int[1], 0, "text"); return 0; });
        show("Array.setInt", () -> { Array.setInt(new Object[1], 0, 1); return 0; });
        show("Array.newInstance", () -> Array.newInstance(void.class, 1));
        show("Array.newInstance", () -> Array.newInstance(int.class, new int[0]));
        show("Array.newInstance", () -> Array.newInstance(int.class, new int[256]));
        show("Array.newInstance", () -> Array.newInstance(int.class, 0, -2));
        show("abstract", () -> InputStream.class.getConstructor().newInstance());
        show("wrong receiver", () -> String.class.getMethod("length").invoke(1));
        show("null for int", () -> { try { return String.class.getMethod("charAt", int.class).invoke("a", (Object) null); } catch (IllegalArgumentException e) { return e.getClass(); } });
        show("too few", () -> String.class.getMethod("charAt", int.class).invoke("a"));
        show("often", () -> { Method method = Secret.class.getDeclaredMethod("number"); int sum = 0; for (int i = 0; i < 40; i++) sum += (int) method.invoke(null); return sum; });
        show("native", () -> { missing(null); return 0; });
        show("default of a proxy", () -> ((Greeter) Proxy.newProxyInstance(Mirrors.class.getClassLoader(), new Class<?>[] {Greeter.class}, InvocationHandler::invokeDefault)).greet());
        show("serial record", () -> copy(new Pair<>("a", List.of("b"))));
        show("serial fields", () -> { Child child = new Child(); child.inherited = 9; child = (Child) copy(child); return child.inherited + " " + child.lost + " " + child.kept + child.fixed; });
        show("serial lambda", () -> ((Supplier<?>) copy((Supplier<String> & Serializable) () -> "back")).get());
        show("serial id", () -> ObjectStreamClass.lookup(Child.class).getSerialVersionUID());
        show("no method", () -> lookup.findVirtual(String.class, "nope", MethodType.methodType(void.class)));
        show("not static", () -> lookup.findStatic(String.class, "length", MethodType.methodType(int.class)));
        show("static field", () -> lookup.findGetter(Base.class, "total", long.class));
        show("not a constructor", () -> lookup.findConstructor(Greeter.class, MethodType.methodType(void.class)));
        show("twice", () -> { Definer definer = new Definer(); definer.define(null, bytesOf("Mirrors$Base")); return definer.define(null, bytesOf("Mirrors$Base")); });
        show("handle by reflection", () -> MethodHandle.class.getMethod("invokeExact", Object[].class).invoke(MethodHandles.zero(int.class), (Object) null));
        show("private", () -> { try { return lookup.findVirtual(ArrayList.class, "grow", MethodType.methodType(Object[].class)); } catch (IllegalAccessException e) { return e.getMessage(); } });
        show("Object's through an interface", () -> lookup.findVirtual(Greeter.class, "equals", MethodType.methodType(boolean.class, Object.class)).invoke(new Child(), null));
        show("default through a class", () -> lookup.revealDirect(lookup.findVirtual(Child.class, "greet", MethodType.methodType(String.class))));
        show("clone of an array", () -> ((int[]) lookup.findVirtual(int[].class, "clone", MethodType.methodType(Object.class)).invoke(new int[2])).length);
        show("caller", () -> lookup.findStatic(MethodHandles.class, "lookup", MethodType.methodType(MethodHandles.Lookup.class)).invoke().toString().substring(0, 7));
        show("var handle", () -> { VarHandle total = lookup.findStaticVarHandle(Base.class, "total", long.class); total.getAndAdd(5L); return total.getAndBitwiseOr(2L) + " " + Base.total; });
        show("switch point", () -> { SwitchPoint point = new SwitchPoint(); MethodHandle guarded = point.guardWithTest(MethodHandles.constant(int.class, 1), MethodHandles.constant(int.class, 2)); int first = (int) guarded.invoke(); SwitchPoint.invalidateAll(new SwitchPoint[] {point}); return first + " " + guarded.invoke(); });
        show("hidden", () -> { Class<?> hidden = lookup.defineHiddenClass(bytesOf("Mirrors$Base"), true, MethodHandles.Lookup.ClassOption.NESTMATE).lookupClass(); return hidden.getName().matches("Mirrors\\$Base/0x\\p{XDigit}+") + " " + hidden.getNestHost() + " " + hidden.getCanonicalName() + hidden.arrayType().isHidden(); });
        show("outer of another loader", () -> { try { return new Definer().define(null, bytesOf("Mirrors$Base")).getDeclaringClass(); } catch (LinkageError e) { return e.getClass(); } });
        show("walker", () -> StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).walk(frames -> frames.map(f -> f.getMethodName().replaceAll("\\d", "") + f.getMethodType()).toList()));
    }
}
