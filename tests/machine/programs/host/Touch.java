import java.io.*;
import java.net.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;

/** Each argument is a verb and its operands. Prints what came of each: a value, or the class of an exception. */
public class Touch {
    static InputStream held;

    static Object perform(String verb, String name, String other) throws Exception {
        Path path = Path.of(name);
        switch (verb) {
            case "read": return Files.readString(path);
            case "stream": return new String(new FileInputStream(name).readAllBytes());
            case "exists": return new File(name).exists();
            case "list": return Files.list(path).map(Path::getFileName).sorted().toList();
            case "write": Files.writeString(path, other); break;
            case "append": Files.writeString(path, other, StandardOpenOption.APPEND); break;
            case "map": new RandomAccessFile(name, "rw").getChannel().map(FileChannel.MapMode.READ_WRITE, 0, other.length()).put(other.getBytes()); break;
            case "grow": new RandomAccessFile(name, "rw").setLength(Long.parseLong(other)); break;
            case "mkdirs": Files.createDirectories(path); break;
            case "delete": Files.delete(path); break;
            case "move": Files.move(path, Path.of(other)); break;
            case "symlink": Files.createSymbolicLink(path, Path.of(other)); break;
            case "link": Files.createLink(path, Path.of(other)); break;
            case "hold": held = new FileInputStream(name); break;
            case "next": return (char) held.read();
            case "release": held.close(); break;
            case "leak":
                List<InputStream> open = new ArrayList<>();
                while (open.size() < Integer.parseInt(other))
                    open.add(new FileInputStream(name));
                break;
            case "temporary": return Files.writeString(Files.createTempFile("a", ""), "x").getParent();
            case "random": return UUID.randomUUID();
            case "input": return new BufferedReader(new InputStreamReader(System.in)).readLine();
            case "later":
                new Timer(true).schedule(new TimerTask() { public void run() { System.out.println(name); } }, 1000);
                break;
            case "environment": return System.getenv();
            case "socket": SocketChannel.open(); break;
            case "datagram": DatagramChannel.open(); break;
            case "resolve": return InetAddress.getByName(name);
            case "process": new ProcessBuilder(name).start(); break;
            case "library": System.load(System.getProperty("java.home") + "/lib/" + name); break;
            case "window": new java.awt.Frame(); break;
            case "dialog": javax.swing.JOptionPane.showMessageDialog(null, "text"); break;
            default: throw new AssertionError(verb);
        }
        return "done";
    }

    public static void main(String[] commands) {
        for (String command : commands) {
            String[] words = (command + "  ").split(" ", -1);
            try {
                System.out.println(perform(words[0], words[1], words[2]));
            } catch (Exception | LinkageError e) {
                System.out.println(e.getClass().getSimpleName());
            }
        }
    }
}
