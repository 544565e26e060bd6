// Stack: recursion, with input from the console
import java.util.Scanner;

public class Factorial {
    public static void main(String[] args) {
        System.out.println(factorial(4));
        System.out.print("Another number: ");
        Scanner in = new Scanner(System.in);
        if (in.hasNextInt())
            System.out.println(factorial(in.nextInt()));
    }

    static long factorial(int n) {
        if (n <= 1)
            return 1; // look here
        return n * factorial(n - 1);
    }
}
