// Loading: the verifier loads classes long before their first use
// The phases of different classes overlap and nest.
public class EarlyLoading {
    public static void main(String[] args) {
        System.out.println("main has begun"); // look here
        park(new Bicycle());
        if (args.length > 0)
            park(new Truck()); // never runs, yet Truck is loaded
    }

    static void park(Vehicle vehicle) {}
}

class Vehicle {
    static Garage home = new Garage(); // initializes Garage inside Vehicle's turn
}

class Bicycle extends Vehicle {}

class Truck extends Vehicle {}

class Garage {
    static { System.out.println("Garage initialized"); }
}
