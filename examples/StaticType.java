// Static type: which of two fields a name means
// The compiler picks a field by the type of the variable.
public class StaticType {
    public static void main(String[] args) {
        Child child = new Child();
        Parent parent = child;
        int throughParent = parent.age; // look here +1
        int throughChild = child.age;
        System.out.println(throughParent);
        System.out.println(throughChild);
        System.out.println(parent.role()); // A method follows the object, and a field the variable.
    }
}

class Parent {
    int age = 40;

    public String role() { return "parent"; }
}

class Child extends Parent {
    int age = 18;
    int grade = 12;

    @Override
    public String role() { return "child"; }

    public void study() { grade++; }
}
