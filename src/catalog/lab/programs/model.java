import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int EMPTY = 0, VIRUS = 2;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int n, m;
    static List<int[]> empty = new ArrayList<>();
    static List<int[]> viruses = new ArrayList<>();

    static int countSafe(int[][] walls) {
        // Each choice gets a new table, so there is nothing to undo afterwards.
        boolean[][] safe = new boolean[n][m];
        for (int[] cell : empty) safe[cell[0]][cell[1]] = true;
        for (int[] cell : walls) safe[cell[0]][cell[1]] = false;

        int count = empty.size() - walls.length;
        ArrayDeque<int[]> stack = new ArrayDeque<>(viruses);
        while (!stack.isEmpty()) {
            int[] now = stack.pop();
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d], c = now[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m || !safe[r][c]) continue;
                safe[r][c] = false;
                count--;
                stack.push(new int[] {r, c});
            }
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                int value = in.nextInt();
                if (value == EMPTY) empty.add(new int[] {r, c});
                if (value == VIRUS) viruses.add(new int[] {r, c});
            }
        }

        // The order of the three walls does not matter, so i < j < k tries each set once.
        int best = 0;
        for (int i = 0; i < empty.size(); i++) {
            for (int j = i + 1; j < empty.size(); j++) {
                for (int k = j + 1; k < empty.size(); k++) {
                    best = Math.max(best, countSafe(new int[][] {empty.get(i), empty.get(j), empty.get(k)}));
                }
            }
        }
        System.out.println(best);
    }
}
