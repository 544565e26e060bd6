// Inheritance: members, and how a vtable is built
// A vtable starts as a copy of the parent's. Overrides replace slots, and new methods are appended.
public class Inheritance {
    public static void main(String[] args) {
        Vehicle vehicle = new Bicycle();
        vehicle.move(); // look here +1
        vehicle.service();
        System.out.println(vehicle.serial());
    }
}

class Vehicle {
    private int serial = 7; // No subclass can name it, yet each Bicycle holds it.
    int wheels = 4;

    public void move() { System.out.println("rolls"); }

    public void stop() { brake(); }

    void service() { System.out.println("new oil"); }

    public final int serial() { return serial; }

    private void brake() { System.out.println("stops"); }

    static Vehicle any() { return new Vehicle(); }
}

class Bicycle extends Vehicle {
    int wheels = 2;

    @Override
    public void move() { System.out.println("pedals"); } // Replaces a slot.

    public void ring() { System.out.println("ring"); } // Is appended.

    @Override
    void service() { System.out.println("new chain"); } // Package-private: does both.
}
