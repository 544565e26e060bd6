// Objects: headers, fields, gaps and padding
// Up to JDK 14 a Parcel starts where Item ends; from JDK 15 it fills the gaps of Item.
public class Layouts {
    public static void main(String[] args) {
        Object bare = new Object();
        short[] three = {1, 2, 3};
        Item item = new Item();
        Parcel parcel = new Parcel();
        parcel.content = item;
        System.out.println(parcel.grams); // look here
    }
}

class Item {
    boolean fragile = true;
    long serial = 0x1122334455667788L;
}

class Parcel extends Item {
    Object content;
    byte floor = 3;
    char zone = 'B';
    int grams = 1200;
    double price = 9.5;
}
