import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.net.URI;
import java.nio.file.*;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.*;

/** Writes a jar of 30,000 classes of real sizes and relations: the JDK's own, with their packages renamed. */
public class BigJar {
    static final Pattern ROOT = Pattern.compile("[jcso](?=ava/(?!lang/)|avax/|dk/|om/|un/|rg/)");

    public static void main(String[] args) throws Exception {
        List<Path> files = Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))
                .filter(file -> file.toString().matches("/modules/[^/]+/(javax?|jdk|com|sun|org)/.*\\.class"))
                .filter(file -> !file.toString().contains("java/lang/"))
                .distinct()
                .toList();
        try (var jar = new ZipOutputStream(new java.io.BufferedOutputStream(Files.newOutputStream(Path.of(args[0]))))) {
            for (int i = 0; i < 30_000; i++) {
                Path file = files.get(i % files.size());
                String letter = Character.toString('A' + i / files.size());
                jar.putNextEntry(new ZipEntry(ROOT.matcher(file.subpath(2, file.getNameCount()).toString()).replaceAll(letter)));
                jar.write(ROOT.matcher(Files.readString(file, ISO_8859_1)).replaceAll(letter).getBytes(ISO_8859_1));
            }
        }
    }
}
