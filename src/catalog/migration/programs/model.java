import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};

    static int n, low, high;
    static int[][] people;
    static boolean[][] seen;

    // Evens out the group of (row, col), and tells whether it has more than that one cell.
    static boolean share(int row, int col) {
        List<int[]> group = new ArrayList<>(); // The list is the queue too.
        group.add(new int[] {row, col});
        seen[row][col] = true;
        int total = 0;
        for (int i = 0; i < group.size(); i++) {
            int r = group.get(i)[0], c = group.get(i)[1];
            total += people[r][c];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc]) continue;
                int gap = Math.abs(people[nr][nc] - people[r][c]);
                if (gap < low || gap > high) continue;
                seen[nr][nc] = true;
                group.add(new int[] {nr, nc});
            }
        }
        // Changing these cells now is safe: they are seen, so no later group compares with them.
        for (int[] cell : group) people[cell[0]][cell[1]] = total / group.size();
        return group.size() > 1;
    }

    // Plays one day, and tells whether any border opened.
    static boolean migrate() {
        seen = new boolean[n][n];
        boolean moved = false;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!seen[r][c] && share(r, c)) moved = true;
            }
        }
        return moved;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        low = in.nextInt();
        high = in.nextInt();
        people = new int[n][n];
        for (int[] line : people) {
            for (int c = 0; c < n; c++) line[c] = in.nextInt();
        }

        int days = 0;
        while (migrate()) days++;
        System.out.println(days);
    }
}
