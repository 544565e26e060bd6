import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Calls each native method of the classes that its arguments name with ill-fitting values; then overwrites fields behind
 * handles and reflection, and uses them. Any exception will do, as long as the machine lives. HotSpot does not.
 * The arguments: a seed, the number of rounds, and class names.
 */
public class Havoc {
    /** These wait, fill gigabytes, or end the run or its output, when they work as they should. */
    static final String SKIPPED = "halt0|raise0|(re)?allocateMemory0|wait.*|sleep.*|park|poll.*|suspend0|stop0|start0|set(In|Out|Err)0|(pre|cleanup)?[cC]lose.*|unlockFile0|dup2|gc";

    static Random random;
    static final List<Object> values = new ArrayList<>();

    int number = 1;
    String text = "text";

    static String join(String text, int number, long[] more) { return text + number + more.length; }

    static Object any(Class<?> type) {
        long[] numbers = {0, 1, -1, 3, 8, 12, 16, 100, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE, (Long) values.get(0)};
        long number = numbers[random.nextInt(numbers.length)];
        if (type == long.class) return number;
        if (type == int.class) return (int) number;
        if (type == boolean.class) return number > 0;
        if (type == char.class) return (char) number;
        if (type == short.class) return (short) number;
        if (type.isPrimitive()) return (byte) number;
        List<Object> fitting = new ArrayList<>();
        for (Object value : values)
            if (type.isInstance(value))
                fitting.add(value);
        if (!fitting.isEmpty() && random.nextInt(8) > 0)
            return fitting.get(random.nextInt(fitting.size()));
        try {
            return random.nextBoolean() ? null : type.isArray() ? Array.newInstance(type.getComponentType(), random.nextInt(3))
                : Internals.UNSAFE.allocateInstance(type);
        } catch (Throwable abstractOrBroken) {
            return null;
        }
    }

    static void survive(Internals.Act act) {
        try {
            act.run();
        } catch (Throwable anyWillDo) {
        }
    }

    static void callNatives(Class<?> type, int rounds) throws Throwable {
        for (Method method : type.getDeclaredMethods()) {
            if (!Modifier.isNative(method.getModifiers()) || method.getName().matches(SKIPPED))
                continue;
            if (Boolean.getBoolean("verbose")) { // The last line then names the method that did the damage.
                System.gc();
                System.out.println(method);
            }
            MethodHandle handle = Internals.TRUSTED.unreflect(method).asFixedArity();
            for (int round = 0; round < rounds; round++)
                survive(() -> handle.invokeWithArguments(handle.type().parameterList().stream().map(Havoc::any).toArray()));
        }
    }

    /** The objects of the JDK that `start` leads to, as long as they are of java.lang.invoke or java.lang.reflect. */
    static void gather(Object start, int depth, List<Object> found) throws Throwable {
        found.add(start);
        if (depth > 0 && start.getClass().getName().matches(".*(invoke|reflect).*"))
            for (Field field : fieldsOf(start)) {
                Object value = field.getType().isPrimitive() ? null : Internals.UNSAFE.getObject(start, Internals.UNSAFE.objectFieldOffset(field));
                if (value != null)
                    gather(value, depth - 1, found);
            }
    }

    static List<Field> fieldsOf(Object object) throws Throwable {
        MethodHandle declared = Internals.TRUSTED.findVirtual(Class.class, "getDeclaredFields0", MethodType.methodType(Field[].class, boolean.class));
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass())
            for (Field field : (Field[]) declared.invokeExact(type, false))
                if (!Modifier.isStatic(field.getModifiers()))
                    fields.add(field);
        return fields;
    }

    /** The field gets its value back, because the JDK shares these objects. */
    static void overwriteAndUse(List<Object> targets, Internals.Act use) throws Throwable {
        Object target = targets.get(random.nextInt(targets.size()));
        List<Field> fields = target.getClass().getName().matches(".*(invoke|reflect).*") ? fieldsOf(target) : List.of();
        if (fields.isEmpty())
            return;
        Field field = fields.get(random.nextInt(fields.size()));
        long offset = Internals.UNSAFE.objectFieldOffset(field);
        if (field.getType() == int.class) {
            int before = Internals.UNSAFE.getAndSetInt(target, offset, (int) any(int.class));
            survive(use);
            Internals.UNSAFE.putInt(target, offset, before);
        } else if (!field.getType().isPrimitive()) {
            Object before = Internals.UNSAFE.getAndSetObject(target, offset, any(field.getType()));
            survive(use);
            Internals.UNSAFE.putObject(target, offset, before);
        }
    }

    public static void main(String[] args) throws Throwable {
        random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 1;
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        Method join = Havoc.class.getDeclaredMethod("join", String.class, int.class, long[].class);
        Field text = Havoc.class.getDeclaredField("text");
        MethodHandle bound = MethodHandles.insertArguments(lookup.unreflect(join), 1, 7);
        MethodHandle size = lookup.findVirtual(List.class, "size", MethodType.methodType(int.class));
        MethodHandle hash = lookup.findVirtual(Object.class, "hashCode", MethodType.methodType(int.class));
        MethodHandle make = lookup.findConstructor(Havoc.class, MethodType.methodType(void.class));
        MethodHandle getter = lookup.unreflectGetter(text);
        VarHandle variable = lookup.unreflectVarHandle(text);
        List<Internals.Act> uses = List.of(
            () -> ((String) bound.invokeExact("a", new long[1])).length(),
            () -> Integer.toString((int) size.invokeExact(List.of(1)) + (int) hash.invokeExact((Object) "a")),
            () -> ((String) getter.invokeExact((Havoc) make.invokeExact())).length(),
            () -> ((String) variable.getAndSet(new Havoc(), "b")).length(),
            () -> text.set(new Havoc(), join.invoke(null, "a", 1, new long[1])));
        for (Internals.Act use : uses)
            use.run();

        values.addAll(List.of(Internals.UNSAFE.allocateMemory(64), "", "java.lang.String", "a/b", new Havoc(), new Object(), new byte[0], new byte[20],
            new int[1], new long[2], new long[0], new Object[0], new Object[] {"a", null}, new String[1], new Class<?>[] {int.class},
            int.class, void.class, int[].class, Havoc.class, List.class, String.class, new Throwable(), new NullPointerException(), new Thread(),
            Havoc.class.getDeclaredConstructor(), new ClassLoader() {}, new ClassLoader() {}.getUnnamedModule(), new java.io.File("havoc"),
            java.nio.ByteBuffer.allocateDirect(8), new java.util.zip.Inflater(), new java.util.zip.Deflater()));
        List<Object> targets = new ArrayList<>();
        for (Object start : List.of(join, text, bound, size, hash, make, getter, variable))
            gather(start, 2, targets);
        values.addAll(targets);
        for (int round = 0; round < rounds * 50; round++)
            overwriteAndUse(targets, () -> uses.forEach(Havoc::survive));

        // The natives write to what they are given, so they get copies of what the JDK shares.
        values.removeIf(value -> value instanceof Module || value.getClass().getName().matches(".*(invoke|reflect).*"));
        values.addAll(List.of(Havoc.class.getDeclaredField("number"), Havoc.class.getDeclaredMethod("main", String[].class).getReturnType(), join));
        for (int index = 2; index < args.length; index++) {
            String name = args[index];
            survive(() -> callNatives(Class.forName(name), rounds));
        }
        System.gc();
        System.out.println("alive");
    }
}
