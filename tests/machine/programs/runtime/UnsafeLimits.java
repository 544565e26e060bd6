import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** HotSpot crashes on these, so the expected output is not recorded from it. */
public class UnsafeLimits {
    static class Box { int number = 7; String text = "text"; }

    static void refused(String what, Runnable access) {
        try {
            access.run();
            System.out.println(what + " went through");
        } catch (InternalError expected) {
            System.out.println(what + " is refused");
        }
    }

    public static void main(String[] args) throws Exception {
        Field instance = Unsafe.class.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Unsafe unsafe = (Unsafe) instance.get(null);
        long number = unsafe.objectFieldOffset(Box.class.getDeclaredField("number"));
        long text = unsafe.objectFieldOffset(Box.class.getDeclaredField("text"));
        Box box = new Box();
        long block = unsafe.allocateMemory(16);
        unsafe.putLong(block + 8, unsafe.getInt(box, number));
        System.out.println(unsafe.getLong(block + 8));

        refused("address 0", () -> unsafe.getLong(0));
        refused("past the block", () -> unsafe.putByte(block + 16, (byte) 1));
        refused("a long copy", () -> unsafe.copyMemory(block, block, Long.MAX_VALUE));
        refused("past the object", () -> unsafe.getInt(box, 4096));
        refused("before the object", () -> unsafe.getInt(box, -8));
        refused("the header", () -> unsafe.putInt(box, 4, 0));
        refused("a number as a reference", () -> unsafe.getObject(box, number));
        refused("a number into a reference", () -> unsafe.putInt(box, text, 8));
        refused("a reference of another type", () -> unsafe.putObject(box, text, box));
        refused("wiping references", () -> unsafe.putLong(new Object[4], Unsafe.ARRAY_OBJECT_BASE_OFFSET, 8));
        unsafe.freeMemory(block);
        refused("freed memory", () -> unsafe.getByte(block));
        refused("freeing twice", () -> unsafe.freeMemory(block));
    }
}
