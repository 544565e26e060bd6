// A first tour: inheritance, dispatch and garbage
public class Zoo {
    public static void main(String[] args) {
        Animal[] cages = new Animal[4];
        for (int i = 0; i < 24; i++) {
            Animal dog = new Dog();
            if (i % 7 == 1)
                cages[i / 7] = dog;
        }
        Animal pet = new Cat("Mia");
        pet.speak(); // look here +1
        int legs = pet.legs;
        for (Animal animal : cages)
            animal.eat();
        Runnable call = () -> pet.speak();
        call.run();
        System.out.println(legs + " legs");
    }
}

interface Pet {
    void play();
}

class Animal {
    int legs = 4;

    public void speak() { System.out.println("..."); }

    public void eat() { System.out.println(this + " eats"); }
}

class Cat extends Animal implements Pet {
    int legs = 3; // Hides Animal.legs: a Cat has both.
    boolean indoor = true;
    String name;

    Cat(String name) { this.name = name; }

    @Override
    public void speak() { System.out.println(name + ": meow"); }

    public void play() { speak(); }
}

class Kitten extends Cat {
    Kitten() { super("Kit"); }
}

class Dog extends Animal implements Pet {
    long walked;

    @Override
    public String toString() { return "A dog"; }

    @Override
    public void speak() { System.out.println("woof"); }

    public void play() { walked++; }
}
