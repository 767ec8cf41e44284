import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int UNREACHED = -1;
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};

    static int n;
    static int[][] grid;
    // Passengers are stored at their origins: those are distinct, but destinations need not be.
    static int[][][] goal; // null where nobody waits.

    static int[][] distances(int[] start) {
        int[][] distance = new int[n][n];
        for (int[] line : distance) Arrays.fill(line, UNREACHED);
        distance[start[0]][start[1]] = 0;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d], c = now[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] == 1 || distance[r][c] != UNREACHED) continue;
                distance[r][c] = distance[now[0]][now[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return distance;
    }

    static int drive(int[] taxi, int passengers, int fuel) {
        for (int i = 0; i < passengers; i++) {
            int[][] distance = distances(taxi); // One search gives the distance to every passenger.
            int[] origin = null;
            // The scan goes by row, then column, so among equals the first one stays.
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (goal[r][c] == null || distance[r][c] == UNREACHED) continue;
                    if (origin == null || distance[r][c] < distance[origin[0]][origin[1]]) origin = new int[] {r, c};
                }
            }
            if (origin == null) return -1;
            fuel -= distance[origin[0]][origin[1]];

            taxi = goal[origin[0]][origin[1]];
            goal[origin[0]][origin[1]] = null;
            int ride = distances(origin)[taxi[0]][taxi[1]];
            if (ride == UNREACHED) return -1;
            fuel -= ride;
            if (fuel < 0) return -1; // Arriving with an empty tank is fine.
            fuel += 2 * ride;
        }
        return fuel;
    }

    static int[] readCell(Scanner in) {
        return new int[] {in.nextInt() - 1, in.nextInt() - 1}; // The input counts from 1.
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt(), fuel = in.nextInt();
        grid = new int[n][n];
        for (int[] line : grid) {
            for (int c = 0; c < n; c++) line[c] = in.nextInt();
        }
        int[] taxi = readCell(in);
        goal = new int[n][n][];
        for (int i = 0; i < m; i++) {
            int[] origin = readCell(in);
            goal[origin[0]][origin[1]] = readCell(in);
        }
        System.out.println(drive(taxi, m, fuel));
    }
}
