import java.util.Scanner;

public class Main {
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;
    // North, east, south, west, as in the input.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int[][] room;

    // Walls surround the room, so no bounds check is needed.
    static boolean dirtNear(int row, int col) {
        for (int d = 0; d < 4; d++) {
            if (room[row + DR[d]][col + DC[d]] == DIRTY) return true;
        }
        return false;
    }

    static int clean(int row, int col, int d) {
        int cleaned = 0;
        while (room[row][col] != WALL) {
            if (room[row][col] == DIRTY) {
                room[row][col] = CLEAN;
                cleaned++;
            }
            if (dirtNear(row, col)) {
                d = (d + 3) % 4; // Three right turns make a left turn.
                if (room[row + DR[d]][col + DC[d]] == DIRTY) {
                    row += DR[d];
                    col += DC[d];
                }
            } else {
                // Backing into a wall ends the loop.
                row -= DR[d];
                col -= DC[d];
            }
        }
        return cleaned;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int row = in.nextInt(), col = in.nextInt(), d = in.nextInt();
        room = new int[n][m];
        for (int[] line : room) {
            for (int c = 0; c < m; c++) line[c] = in.nextInt();
        }
        System.out.println(clean(row, col, d));
    }
}
