import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    // Clockwise, so a right turn is the next direction.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    static int play(int n, boolean[][] apple, Map<Integer, String> turns) {
        boolean[][] covered = new boolean[n][n];
        ArrayDeque<int[]> body = new ArrayDeque<>(); // From the tail to the head.
        int row = 0, col = 0, d = 0, time = 0;
        body.add(new int[] {row, col});
        covered[row][col] = true;
        while (true) {
            time++;
            row += DR[d];
            col += DC[d];
            // The tail has not moved yet, so running into it ends the game too.
            if (row < 0 || row >= n || col < 0 || col >= n || covered[row][col]) return time;
            body.add(new int[] {row, col});
            covered[row][col] = true;
            if (apple[row][col]) {
                apple[row][col] = false;
            } else {
                int[] tail = body.poll();
                covered[tail[0]][tail[1]] = false;
            }
            if (turns.containsKey(time)) d = (d + (turns.get(time).equals("D") ? 1 : 3)) % 4;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        boolean[][] apple = new boolean[n][n];
        int appleCount = in.nextInt();
        for (int i = 0; i < appleCount; i++) {
            int r = in.nextInt(), c = in.nextInt();
            apple[r - 1][c - 1] = true; // The input counts from 1.
        }
        Map<Integer, String> turns = new HashMap<>();
        int turnCount = in.nextInt();
        for (int i = 0; i < turnCount; i++) {
            int second = in.nextInt();
            turns.put(second, in.next());
        }
        System.out.println(play(n, apple, turns));
    }
}
