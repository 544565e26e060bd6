// Calls: bound statically, or through a table
// A table gives in one step what a search up the superclasses would find.
public class Calls {
    public static void main(String[] args) {
        Employee[] staff = {new Employee(), new Manager(), new Director()};
        int total = 0;
        for (Employee each : staff)
            total += each.pay();
        Employee boss = staff[2];
        total += boss.holidays(); // look here +2
        total += boss.badge();
        total += Employee.minimum();
        System.out.println(total);
    }
}

class Employee {
    public int pay() { return base(); }

    public int holidays() { return 25; }

    public final int badge() { return 1; }

    private int base() { return 100; }

    static int minimum() { return 80; }
}

class Manager extends Employee {
    @Override
    public int pay() { return super.pay() + 50; }

    public void hire() {}
}

class Director extends Manager {
    public void decide() {}
}
