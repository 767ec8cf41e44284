import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int fewestCells(char[][] grid, int n, int m) {
        // A visit with the break unspent differs from one without it, so each has its own table.
        boolean[][][] seen = new boolean[2][n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        seen[0][0][0] = true;
        queue.add(new int[] {0, 0, 0, 1});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            int row = now[0], col = now[1], broken = now[2], length = now[3];
            if (row == n - 1 && col == m - 1) return length;
            for (int d = 0; d < 4; d++) {
                int r = row + DR[d], c = col + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                int walls = grid[r][c] == '1' ? broken + 1 : broken;
                if (walls > 1 || seen[walls][r][c]) continue;
                seen[walls][r][c] = true;
                queue.add(new int[] {r, c, walls, length + 1});
            }
        }
        return -1;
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
