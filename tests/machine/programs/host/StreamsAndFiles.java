import java.io.*;
import java.util.*;

/** java.io: streams, random access and File, with the messages of their failures. */
public class StreamsAndFiles {
    interface Action { Object run() throws Exception; }

    static void show(String what, Action action) {
        try {
            System.out.println(what + ": " + action.run());
        } catch (Exception e) {
            System.out.println(what + ": " + e);
        }
    }

    record Point(int x, int y) implements Serializable {}

    static class Counter implements Serializable {
        static int made = 1;
        long count = 7;
    }

    static void streams() throws Exception {
        try (var out = new FileOutputStream("a.txt")) { out.write("hello".getBytes()); out.write('!'); }
        try (var out = new FileOutputStream("a.txt", true)) { out.write(" more".getBytes()); out.getFD().sync(); }
        var in = new FileInputStream("a.txt");
        show("read", () -> in.read() + " " + in.available() + " " + in.skip(4) + " " + new String(in.readAllBytes()));
        show("at the end", () -> in.read() + " " + in.read(new byte[2]) + " " + in.read(new byte[0]));
        show("skip back", () -> in.skip(-2) + " " + (char) in.read());
        show("skip too far back", () -> in.skip(-100));
        show("bad range", () -> in.read(new byte[2], 1, 2));
        in.close();
        show("closed", () -> in.read());
        show("missing", () -> new FileInputStream("none.txt"));
        show("missing folder", () -> new FileOutputStream("none/a.txt"));
        show("file as folder", () -> new FileInputStream("a.txt/b"));
        show("folder as file", () -> new FileInputStream("."));
        show("folder written", () -> new FileOutputStream("."));
        show("no name", () -> new FileInputStream(""));
        try (var out = new FileOutputStream("/dev/null")) { out.write(new byte[9]); }
        show("devices", () -> new FileInputStream("/dev/null").read() + " " + new FileInputStream("/dev/urandom").read(new byte[9]));

        try (var out = new ObjectOutputStream(new FileOutputStream("objects"))) { out.writeObject(List.of(new Point(1, 2))); }
        show("serialized", () -> new ObjectInputStream(new FileInputStream("objects")).readObject());
        show("version", () -> ObjectStreamClass.lookup(Counter.class).getSerialVersionUID());
    }

    static void randomAccess() throws Exception {
        try (var file = new RandomAccessFile("r.bin", "rw"); var reader = new RandomAccessFile("r.bin", "r")) {
            file.writeUTF("text");
            file.seek(100);
            file.writeLong(-5);
            show("hole", () -> { reader.seek(99); return reader.length() + " " + reader.read() + " " + reader.readLong(); });
            file.setLength(6);
            show("cut", () -> file.getFilePointer() + " " + reader.length() + " " + reader.read());
            show("read only", () -> { reader.write(1); return 0; });
            show("not resizable", () -> { reader.setLength(1); return 0; });
            show("deleted but open", () -> { new File("r.bin").delete(); reader.seek(0); return reader.readUTF(); });
        }
    }

    static void names() throws Exception {
        var folder = new File("top/inner");
        var file = new File(folder, "b c.txt");
        show("mkdirs", () -> folder.mkdir() + " " + folder.mkdirs() + " " + folder.mkdirs() + " " + folder.isDirectory());
        show("create", () -> file.createNewFile() + " " + file.createNewFile() + " " + file.isFile() + " " + file.length());
        show("create in none", () -> new File("none/x").createNewFile());
        show("time", () -> file.setLastModified(1234567890123L) + " " + file.lastModified());
        show("execute", () -> file.canExecute() + " " + file.setExecutable(true) + " " + file.canExecute());
        show("delete full", () -> folder.delete());
        show("rename", () -> new File("top").renameTo(new File("moved")) + " " + file.exists());
        show("list", () -> Arrays.toString(new File("moved/inner").list()) + " " + new File("a.txt").list());
        show("all", () -> new TreeSet<>(List.of(new File(".").list())));
        String here = new File("").getCanonicalPath();
        show("canonical", () -> new File("moved/./inner/../none/../x").getCanonicalPath().substring(here.length()));
        show("space", () -> new File(".").getTotalSpace() > 0);
        File temporary = File.createTempFile("test", ".tmp");
        show("temporary", () -> temporary.canWrite() + " " + temporary.delete() + " " + temporary.exists());
    }

    public static void main(String[] arguments) throws Exception {
        streams();
        randomAccess();
        names();
    }
}
