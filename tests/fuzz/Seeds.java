import java.io.*;
import java.nio.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import java.util.zip.*;

/** java Seeds.java CHECKOUT FOLDER: makes the fuzzers' first inputs from the examples and the test programs. */
public class Seeds {
    public static void main(String[] arguments) throws IOException {
        Path checkout = Path.of(arguments[0]), seeds = Path.of(arguments[1]);
        compile(checkout.resolve("tests/fuzz/Runner.java"), seeds.resolve("runner"));
        // Sources reuse class names, so each has a folder of its own.
        for (String folder : List.of("examples", "tests/machine/programs"))
            for (Path source : filesIn(checkout.resolve(folder), ".java")) {
                Path classes = seeds.resolve("classes").resolve(source.getFileName().toString().replace(".java", ""));
                compile(source, classes);
                write(classes.resolve(source.getFileName()), Files.readAllBytes(source));
            }
        for (Path file : filesIn(seeds.resolve("classes"), ".class")) {
            byte[] bytes = Files.readAllBytes(file);
            if (bytes.length > 1000) {
                bytes[7] = 49; // The last version that is verified by type inference.
                write(seeds.resolve("old").resolve(seeds.resolve("classes").relativize(file)), bytes);
            }
        }
        byte[] content = Files.readAllBytes(seeds.resolve("classes/Zoo/Cat.class"));
        write(seeds.resolve("images/stored"), new Image(content, false).bytes());
        write(seeds.resolve("images/compressed"), new Image(content, true).bytes());
    }

    static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> Files.isRegularFile(file) && file.toString().endsWith(ending)).toList();
        }
    }

    /** A source for a later JDK is left out. */
    static void compile(Path source, Path classes) {
        javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, OutputStream.nullOutputStream(), "-g",
            "-proc:none", "-encoding", "UTF-8", "-XDstringConcat=inline", "-d", classes.toString(), source.toString());
    }

    static void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }
}

/** A module image of two classes, as a real one is too large to fuzz. JdkImage.cpp draws the format. */
class Image {
    private final ByteBuffer locations = buffer(), strings = buffer().put((byte) 0), data = buffer();
    private final Map<String, Integer> locationOf = new LinkedHashMap<>();

    Image(byte[] content, boolean isCompressed) {
        byte[] stored = isCompressed ? compressed(content) : content;
        for (String name : List.of("java/lang/Object", "java/sql/Date")) {
            String directory = name.substring(0, name.lastIndexOf('/'));
            String module = directory.equals("java/lang") ? "java.base" : "java.sql";
            locationOf.put("/" + module + "/" + name + ".class", location(string(module), string(directory),
                string(name.substring(directory.length() + 1)), string("class"), data.position(),
                isCompressed ? stored.length : 0, content.length));
            data.put(stored);
            String dotted = directory.replace('/', '.');
            locationOf.put("/packages/" + dotted,
                location(string("packages"), 0, string(dotted), 0, data.position(), 0, 8));
            data.putInt(0).putInt(string(module));
        }
    }

    /** The table grows until each name has a bucket to itself. */
    byte[] bytes() {
        List<String> names = List.copyOf(locationOf.keySet());
        int slots = IntStream.iterate(names.size(), count -> count + 1)
            .filter(count -> names.stream().map(name -> hash(name) % count).distinct().count() == names.size())
            .findFirst().orElseThrow();
        int[] redirects = new int[slots], offsets = new int[slots];
        for (int slot = 0; slot < names.size(); slot++) {
            redirects[hash(names.get(slot)) % slots] = -1 - slot;
            offsets[slot] = locationOf.get(names.get(slot));
        }
        ByteBuffer file = buffer();
        int[] header = {0xCAFEDADA, 1 << 16, 0, names.size(), slots, locations.position(), strings.position()};
        Stream.of(header, redirects, offsets).flatMapToInt(IntStream::of).forEach(file::putInt);
        return used(file.put(used(locations)).put(used(strings)).put(used(data)));
    }

    private int string(String text) {
        int offset = strings.position();
        strings.put(text.getBytes()).put((byte) 0);
        return offset;
    }

    private int location(int... values) {
        int offset = locations.position();
        for (int kind = 1; kind <= values.length; kind++)
            locations.put((byte) (kind << 3 | 1)).put((byte) (values[kind - 1] >> 8)).put((byte) values[kind - 1]);
        locations.put((byte) 0);
        return offset;
    }

    private static int hash(String name) {
        return name.chars().reduce(0x01000193, (hash, each) -> hash * 0x01000193 ^ each) & Integer.MAX_VALUE;
    }

    private static byte[] compressed(byte[] content) {
        ByteBuffer stored = buffer().putInt(0xCAFEFAFA).position(29);
        Deflater deflater = new Deflater();
        deflater.setInput(content);
        deflater.finish();
        deflater.deflate(stored);
        return used(stored);
    }

    private static ByteBuffer buffer() {
        return ByteBuffer.allocate(1 << 16).order(ByteOrder.nativeOrder());
    }

    private static byte[] used(ByteBuffer buffer) {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }
}
