import java.io.*;
import java.lang.management.ManagementFactory;
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.zip.*;

/** zlib, the zip and jrt file systems, and the parts of the library that read the JDK's own files. */
public class ArchivesAndLibrary {
    static final byte[] TEXT = "the cat sat on the mat; ".repeat(500).getBytes();

    static void compression() throws Exception {
        for (Checksum sum : List.of(new CRC32(), new Adler32())) {
            sum.update(7);
            sum.update(TEXT, 3, 100);
            sum.update(TEXT, 0, 0);
            sum.update(ByteBuffer.allocateDirect(9).put(TEXT, 0, 9).position(2));
            System.out.println(sum.getValue());
        }

        var deflater = new Deflater();
        deflater.setDictionary("the cat".getBytes());
        deflater.setLevel(9);
        deflater.setInput(TEXT);
        deflater.finish();
        var packed = ByteBuffer.allocateDirect(1000);
        while (!deflater.finished())
            deflater.deflate(packed);
        deflater.end();
        var inflater = new Inflater();
        inflater.setInput(packed.flip());
        byte[] unpacked = new byte[TEXT.length];
        System.out.println(inflater.inflate(unpacked) + " " + inflater.needsDictionary() + " " + inflater.getAdler());
        inflater.setDictionary("the cat".getBytes());
        System.out.println(inflater.inflate(unpacked) + " " + inflater.finished() + " " + Arrays.equals(unpacked, TEXT));
        inflater.reset();
        inflater.setInput(TEXT);
        try {
            inflater.inflate(unpacked);
        } catch (DataFormatException e) {
            System.out.println(e + " " + inflater.getBytesRead());
        }
    }

    static void fileSystems() throws Exception {
        try (var zip = FileSystems.newFileSystem(Path.of("a.zip"), Map.of("create", true))) {
            Files.write(Files.createDirectory(zip.getPath("in")).resolve("text"), TEXT);
        }
        try (var zip = new ZipFile("a.zip")) {
            System.out.println(zip.stream().toList() + " " + zip.getInputStream(zip.getEntry("in/text")).readAllBytes().length);
        }
        Path object = Path.of(URI.create("jrt:/java.base/java/lang/Object.class"));
        System.out.println(Integer.toHexString(ByteBuffer.wrap(Files.readAllBytes(object)).getInt()));
    }

    static void management() {
        var runtime = ManagementFactory.getRuntimeMXBean();
        System.out.println((runtime.getUptime() >= 0) + " " + (runtime.getStartTime() <= System.currentTimeMillis()));
        System.out.println(runtime.getName().startsWith(ProcessHandle.current().pid() + "@"));
        System.out.println(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getMax() == Runtime.getRuntime().maxMemory());
        System.out.println(ManagementFactory.getOperatingSystemMXBean().getAvailableProcessors() == Runtime.getRuntime().availableProcessors());
        System.out.println(ManagementFactory.getThreadMXBean().getThreadCount() > 1);
        System.out.println(ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() > 400);
    }

    public static void main(String[] arguments) throws Exception {
        compression();
        fileSystems();
        management();
        System.out.println(Instant.ofEpochSecond(1_600_000_000).atZone(ZoneId.of("Asia/Shanghai")));
        System.out.println(ZoneId.systemDefault() != null);
        System.out.println(UUID.randomUUID().version());
        System.out.println(String.class.getPackage() + " " + System.mapLibraryName("x"));
        System.out.println(InetAddress.getByName("localhost") + " " + InetAddress.getByName("192.0.2.1") + " " + InetAddress.getLoopbackAddress());
        System.out.println(ProcessHandle.current().isAlive());
    }
}
