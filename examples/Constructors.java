// Constructors: one object, filled in from the top
// Each constructor first calls that of its superclass, and all work on the same this.
public class Constructors {
    public static void main(String[] args) {
        Circle circle = new Circle(5);
        circle.describe();
    }
}

class Figure {
    int id = 1;

    Figure() {
        describe(); // Runs the override, before Circle has set its fields.
    }

    void describe() { System.out.println("a figure"); }
}

class Round extends Figure {
    boolean smooth = true;
}

class Circle extends Round {
    int radius = 1;

    Circle(int radius) {
        this.radius = radius;
    }

    @Override
    void describe() {
        System.out.println(radius); // look here +2
    }
}
