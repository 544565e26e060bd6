// Objects: strings, boxes and collections, and what they are made of
// Each reads as a value in the inspector, and opens to its real objects in the object graph.
import java.util.*;

public class Values {
    static Pupil best;

    public static void main(String[] args) {
        Pupil ada = new Pupil("Ada", 97);
        Pupil bo = new Pupil("Bo", 85);
        best = ada;
        List<Pupil> row = new ArrayList<>();
        row.add(ada);
        row.add(bo);
        Map<String, Integer> marks = new HashMap<>();
        marks.put(ada.name, ada.mark);
        marks.put(bo.name, bo.mark);
        int[] seats = {4, 7};
        bo.neighbour = ada;
        System.out.println(marks); // look here
    }
}

class Pupil {
    final String name;
    final Integer mark;
    Pupil neighbour;

    Pupil(String name, int mark) {
        this.name = name;
        this.mark = mark;
    }
}
