import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int fewestCells(char[][] grid, int n, int m) {
        // The cells on a shortest route to here, both ends included. 0 means not reached yet.
        int[][] length = new int[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        length[0][0] = 1;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            int row = now[0], col = now[1];
            for (int d = 0; d < 4; d++) {
                int r = row + DR[d], c = col + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                if (grid[r][c] != '1' || length[r][c] != 0) continue;
                // Marking a cell as it joins the queue keeps it from joining twice.
                length[r][c] = length[row][col] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return length[n - 1][m - 1];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        // A row has no spaces, so it is one word.
        char[][] grid = new char[n][];
        for (int r = 0; r < n; r++) grid[r] = in.next().toCharArray();
        System.out.println(fewestCells(grid, n, m));
    }
}
