// Interfaces: itables, defaults, bridges and lambdas
// A method of an interface has another vtable slot in each implementer.
public class Interfaces {
    public static void main(String[] args) {
        Swimmer[] swimmers = {new Fish(), new Duck()};
        for (Swimmer swimmer : swimmers)
            swimmer.swim(); // look here +1
        swimmers[1].dive();
        Layer<?> layer = new Duck();
        System.out.println(layer.lay());
        Swimmer boat = () -> System.out.println("floats");
        boat.swim();
    }
}

interface Swimmer {
    void swim();

    default void dive() { System.out.println("dives"); }
}

interface Layer<T> {
    T lay();
}

class Fish implements Swimmer {
    public void swim() { System.out.println("glides"); }
}

// It leaves lay() to its subclasses, and so has a miranda slot for it.
abstract class Bird implements Layer<String> {
    public void fly() { System.out.println("flies"); }
}

// swim() has another vtable slot here than in Fish, so a call through Swimmer needs an itable.
class Duck extends Bird implements Swimmer {
    public String lay() { return "an egg"; } // javac adds a bridge, Object lay(), that calls it.

    public void swim() { System.out.println("paddles"); }
}

// It leaves swim() open as well, but Swimmer has a default method, so HotSpot gives it an overpass.
abstract class Whale implements Swimmer {}
