// More than a billion bytecodes of calls, collections and garbage, with a few megabytes alive.
import java.util.*;

public class LongRun {
    record Reading(int sensor, long value) {}

    public static void main(String[] args) {
        Map<Integer, Deque<Reading>> recent = new HashMap<>();
        long state = 1, sum = 0;
        for (int i = 0; i < 3_800_000; i++) {
            state = state * 6364136223846793005L + 1442695040888963407L;
            Reading reading = new Reading((int) (state >>> 54), state >> 20);
            Deque<Reading> window = recent.computeIfAbsent(reading.sensor(), sensor -> new ArrayDeque<>());
            window.addLast(reading);
            if (window.size() > 40) sum += window.removeFirst().value();
        }
        System.out.println(sum);
    }
}
