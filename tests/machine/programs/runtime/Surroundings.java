import java.lang.reflect.Proxy;
import java.security.*;
import java.util.*;
import java.util.logging.*;

@SuppressWarnings("removal")
public class Surroundings {
    interface Action { Object run() throws Throwable; }

    static void show(String what, Action action) {
        try {
            System.out.println(what + ": " + action.run());
        } catch (Throwable thrown) {
            System.out.println(what + ": " + thrown + (thrown.getCause() == null ? "" : " <- " + thrown.getCause()));
        }
    }


    public static void main(String[] args) {
        Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, (proxy, method, arguments) -> null);
        show("null among the packages", () -> Arrays.asList(Package.getPackages()).contains(null));
        show("resource", () -> Object.class.getResource("Object.class"));
        show("service", () -> ServiceLoader.load(java.nio.file.spi.FileSystemProvider.class).stream().map(each -> each.get().getScheme()).sorted().toList());
        show("driver", () -> java.sql.DriverManager.getConnection("jdbc:none:"));
        show("xml", () -> javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder()
            .parse(new java.io.ByteArrayInputStream("<a><b>text</b></a>".getBytes())).getDocumentElement().getTextContent());
        Logger logger = Logger.getLogger("surroundings");
        logger.setFilter(entry -> { System.out.println("logged by " + entry.getSourceMethodName()); return false; });
        logger.info("hello");
        show("guarded", () -> { System.setSecurityManager(new SecurityManager()); return System.getProperty("user.home"); });
        show("allowed", () -> System.getProperty("file.separator") + String.format(Locale.GERMANY, "%.1f", 1.5));
    }
}
