// Calls that find no method to run
// javac refuses such classes, so the program edits two class files.
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;

public class StaleClasses {
    public static void main(String[] args) throws Exception {
        Greeter[] greeters = {withNamesSwapped("Mute"), withNamesSwapped("Shy")};
        for (Greeter greeter : greeters) {
            try {
                greeter.greet(); // look here +1
            } catch (AbstractMethodError | IllegalAccessError error) {
                System.out.println(error.getClass().getSimpleName());
            }
        }
    }

    // Defines the class with greet() renamed to sleep(), and sleep() to greet().
    static Greeter withNamesSwapped(String name) throws Exception {
        byte[] file = StaleClasses.class.getResourceAsStream(name + ".class").readAllBytes();
        String text = new String(file, StandardCharsets.ISO_8859_1);
        text = text.replace("greet", "#####").replace("sleep", "greet").replace("#####", "sleep");
        Class<?> type = MethodHandles.lookup().defineClass(text.getBytes(StandardCharsets.ISO_8859_1));
        return (Greeter) type.getDeclaredConstructor().newInstance();
    }
}

interface Greeter {
    void greet();
}

// Ends up without greet().
class Mute implements Greeter {
    public void greet() {}
}

// Ends up with a greet() that is not public.
class Shy implements Greeter {
    public void greet() {}

    void sleep() {}
}
