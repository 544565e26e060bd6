// Dispatch: interfaces, default methods and itables
public class Shapes {
    public static void main(String[] args) {
        Shape[] shapes = {new Square(3), new Circle(1)};
        double total = 0;
        for (Shape shape : shapes) {
            total += shape.area(); // look here +2
            System.out.println(shape.label());
        }
        System.out.printf("%.2f in all%n", total);
    }
}

interface Shape {
    double area();

    default String label() { return "a shape"; }
}

class Square implements Shape {
    final int side;

    Square(int side) { this.side = side; }

    public double area() { return side * side; }
}

class Circle implements Shape {
    final double radius;

    Circle(double radius) { this.radius = radius; }

    // This method takes the vtable slot that area has in Square: hence itables.
    double diameter() { return 2 * radius; }

    public double area() { return Math.PI * radius * radius; }

    public String label() { return "a circle"; }
}
