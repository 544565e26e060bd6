import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.*;
import static java.nio.file.StandardOpenOption.*;
import static java.nio.file.StandardWatchEventKinds.*;

import java.nio.*;
import java.nio.channels.*;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.util.*;

/** java.nio: folders, links, attributes, channels, mapped files, pipes and watches. */
public class PathsAndChannels {
    interface Action { Object run() throws Exception; }

    static void show(String what, Action action) {
        try {
            System.out.println(what + ": " + action.run());
        } catch (Exception e) {
            System.out.println(what + ": " + e);
        }
    }

    static Path at(String name) { return Path.of(name); }

    static ByteBuffer bytes(String text) { return ByteBuffer.wrap(text.getBytes()); }

    static void folders() throws Exception {
        Files.createDirectories(at("d/e/f").toAbsolutePath());
        Files.writeString(at("d/e/one"), "1\n2\n");
        Files.writeString(at("d/e/one"), "3\n", APPEND);
        show("lines", () -> Files.readAllLines(at("d/e/one")));
        show("missing", () -> Files.readString(at("none")));
        show("folder read", () -> Files.readString(at("d")));
        show("exists", () -> Files.createFile(at("d/e/one")));
        show("not empty", () -> { Files.delete(at("d/e")); return 0; });
        show("no folder", () -> Files.list(at("d/e/one")));
        show("copy", () -> Files.size(Files.copy(at("d/e/one"), at("d/two"), COPY_ATTRIBUTES)));
        show("copy again", () -> Files.copy(at("d/e/one"), at("d/two")));
        show("move", () -> Files.move(at("d/e"), at("d/g"), ATOMIC_MOVE));
        show("move into itself", () -> Files.move(at("d"), at("d/g/d")));
        show("walk", () -> Files.walk(at("d")).sorted().toList());
        show("temporary", () -> Files.deleteIfExists(Files.createTempDirectory("t")));
        show("store", () -> Files.getFileStore(at("d")).getTotalSpace() > 0);
        try (var stream = (SecureDirectoryStream<Path>) Files.newDirectoryStream(at("d"))) {
            show("within", () -> stream.newByteChannel(at("two"), Set.of(READ)).size());
        }
    }

    static void linksAndAttributes() throws Exception {
        Path link = Files.createSymbolicLink(at("link"), at("d/g"));
        show("link", () -> Files.readSymbolicLink(link) + " " + Files.isDirectory(link) + " " + Files.isDirectory(link, NOFOLLOW_LINKS));
        show("through", () -> at("").toRealPath().relativize(at("link/../two").toRealPath()));
        show("no link", () -> Files.readSymbolicLink(at("d")));
        Files.createSymbolicLink(at("loop"), at("loop"));
        show("loop", () -> Files.exists(at("loop")) + " " + Files.exists(at("loop"), NOFOLLOW_LINKS));
        Path file = Files.createLink(at("hard"), at("d/two"));
        Files.writeString(file, "shared");
        show("hard", () -> Files.readString(at("d/two")) + " " + Files.getAttribute(file, "unix:nlink") + " " + Files.isSameFile(file, at("d/two")));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Files.setLastModifiedTime(file, FileTime.fromMillis(86_400_123));
        var attributes = Files.readAttributes(file, PosixFileAttributes.class);
        show("attributes", () -> PosixFilePermissions.toString(attributes.permissions()) + " " + attributes.lastModifiedTime());
        show("owner", () -> attributes.owner().equals(Files.getOwner(at("d"))));
    }

    static void channels() throws Exception {
        try (var channel = FileChannel.open(at("c"), CREATE, READ, WRITE); var copy = FileChannel.open(at("c2"), CREATE, READ, WRITE)) {
            show("gather", () -> channel.write(new ByteBuffer[] {bytes("abc"), bytes("defgh")}) + " " + channel.position());
            ByteBuffer[] parts = {ByteBuffer.allocate(2), ByteBuffer.allocateDirect(9)};
            show("scatter", () -> channel.position(1).read(parts) + " " + (char) parts[1].get(0) + " " + channel.read(parts));
            show("transfer", () -> channel.transferTo(2, 99, copy) + " " + copy.transferFrom(channel.position(0), 6, 2) + " " + Files.readString(at("c2")));
            show("truncate", () -> channel.truncate(4).size());
            try (FileLock lock = channel.lock()) {
                show("lock", () -> lock.isValid() + " " + lock.isShared());
                show("lock twice", () -> channel.tryLock());
            }

            var first = channel.map(MapMode.READ_WRITE, 0, 8192);
            var second = channel.map(MapMode.READ_WRITE, 4096, 8192);
            var view = channel.map(MapMode.READ_ONLY, 1, 10);
            var own = channel.map(MapMode.PRIVATE, 0, 10);
            first.put(1, (byte) 'X').put(5000, (byte) 1);
            second.put(5001 - 4096, (byte) 2);
            own.put(0, (byte) 'P');
            channel.write(bytes("Y"), 2);
            byte[] all = Files.readAllBytes(at("c"));
            show("mapped", () -> new String(all, 0, 4) + " " + all[5000] + all[5001] + " " + (char) view.get(0) + (char) view.get(1) + " " + all.length);
            first.force();
        }
        try (var channel = AsynchronousFileChannel.open(at("c2"))) {
            show("asynchronous", () -> channel.read(ByteBuffer.allocate(20), 1).get());
        }
    }

    static void pipesAndWatches() throws Exception {
        Pipe pipe = Pipe.open();
        var reader = new Thread(() -> show("pipe", () -> new String(Channels.newInputStream(pipe.source()).readAllBytes())));
        reader.start();
        Thread.sleep(10);
        pipe.sink().write(bytes("through"));
        pipe.sink().close();
        reader.join();

        try (WatchService service = FileSystems.getDefault().newWatchService()) {
            at("d").register(service, ENTRY_CREATE, ENTRY_DELETE);
            Files.delete(Files.createFile(at("d/watched")));
            for (int seen = 0; seen < 2; ) {
                WatchKey key = service.take();
                for (WatchEvent<?> event : key.pollEvents())
                    System.out.println("watch " + ++seen + ": " + event.kind() + " " + event.context());
                key.reset();
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        folders();
        linksAndAttributes();
        channels();
        pipesAndWatches();
    }
}
