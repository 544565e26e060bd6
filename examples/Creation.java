// Objects: five stages of creation, and four ways to create
// Only new and reflection run the constructor of Sheep.
import java.io.*;

public class Creation {
    public static void main(String[] args) throws Exception {
        Sheep born = new Sheep();
        Sheep reflected = Sheep.class.getDeclaredConstructor().newInstance();
        // A clone is shallow: both sheep refer to one Wool.
        Sheep cloned = born.clone();
        Sheep restored = (Sheep) read(written(born));
        System.out.println(Sheep.constructed + " constructors ran for 4 sheep"); // look here
        System.out.println(born.wool == cloned.wool);
        System.out.println(born.wool == restored.wool);
    }

    static byte[] written(Object object) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return bytes.toByteArray();
    }

    static Object read(byte[] bytes) throws Exception {
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }
}

class Sheep implements Cloneable, Serializable {
    private static final long serialVersionUID = 1;
    static int constructed;

    int legs = 4;
    Wool wool = new Wool();

    Sheep() { constructed++; }

    @Override
    public Sheep clone() throws CloneNotSupportedException { return (Sheep) super.clone(); }
}

class Wool implements Serializable {
    private static final long serialVersionUID = 1;

    int grams = 900;
}
