import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int MAX_TILTS = 10;
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};

    static class Marble {
        int row, col, steps;
    }

    static int n, m;
    static char[][] board; // Once the marbles are found, R and B are just floor.

    // Rolls a marble as if it were alone.
    static Marble roll(int row, int col, int d) {
        Marble marble = new Marble();
        marble.row = row;
        marble.col = col;
        while (!dropped(marble) && board[marble.row + DR[d]][marble.col + DC[d]] != '#') {
            marble.row += DR[d];
            marble.col += DC[d];
            marble.steps++;
        }
        return marble;
    }

    static boolean dropped(Marble marble) {
        return board[marble.row][marble.col] == 'O';
    }

    static int fewestTilts(int redRow, int redCol, int blueRow, int blueCol) {
        // The cells of both marbles tell two visits apart.
        boolean[][][][] seen = new boolean[n][m][n][m];
        seen[redRow][redCol][blueRow][blueCol] = true;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {redRow, redCol, blueRow, blueCol, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            int tilts = now[4];
            if (tilts == MAX_TILTS) break;
            for (int d = 0; d < 4; d++) {
                Marble red = roll(now[0], now[1], d), blue = roll(now[2], now[3], d);
                if (dropped(blue)) continue; // This comes first: if both drop, the game is lost.
                if (dropped(red)) return tilts + 1;
                if (red.row == blue.row && red.col == blue.col) {
                    // The marble that rolled further was behind, so it stops one cell short.
                    Marble behind = red.steps > blue.steps ? red : blue;
                    behind.row -= DR[d];
                    behind.col -= DC[d];
                }
                if (seen[red.row][red.col][blue.row][blue.col]) continue;
                seen[red.row][red.col][blue.row][blue.col] = true;
                queue.add(new int[] {red.row, red.col, blue.row, blue.col, tilts + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        board = new char[n][];
        int redRow = 0, redCol = 0, blueRow = 0, blueCol = 0;
        for (int r = 0; r < n; r++) {
            String line = in.next();
            board[r] = line.toCharArray();
            if (line.contains("R")) {
                redRow = r;
                redCol = line.indexOf('R');
            }
            if (line.contains("B")) {
                blueRow = r;
                blueCol = line.indexOf('B');
            }
        }
        System.out.println(fewestTilts(redRow, redCol, blueRow, blueCol));
    }
}
