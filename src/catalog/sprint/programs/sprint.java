import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int MAX_STRIDE = 13; // 1 + 2 + ... + 14 is more than 99 cells.
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};

    static int n;
    static int[][] closes;

    static boolean isOpen(int r, int c, int time) {
        return r >= 0 && r < n && c >= 0 && c < n && (closes[r][c] == 0 || closes[r][c] > time);
    }

    static String sprint() {
        // The cell, the direction and the stride all tell two visits apart.
        boolean[][][][] seen = new boolean[4][MAX_STRIDE + 1][n][n];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 0, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            int row = now[0], col = now[1], lastDir = now[2], lastStride = now[3], time = now[4];
            if (row == n - 1 && col == n - 1) return String.valueOf(time);
            for (int d = 0; d < 4; d++) {
                int stride = d == lastDir ? lastStride + 1 : 1;
                int r = row + DR[d] * stride, c = col + DC[d] * stride;
                // The landing must be open on arrival, the passed cells on departure.
                boolean allowed = isOpen(r, c, time + 1);
                for (int k = 1; k < stride; k++) allowed &= isOpen(row + DR[d] * k, col + DC[d] * k, time);
                if (!allowed || seen[d][stride][r][c]) continue;
                seen[d][stride][r][c] = true;
                queue.add(new int[] {r, c, d, stride, time + 1});
            }
        }
        return "Fired";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        closes = new int[n][n];
        for (int[] line : closes) {
            for (int c = 0; c < n; c++) line[c] = in.nextInt();
        }
        System.out.println(sprint());
    }
}
