import java.util.Scanner;

public class Main {
    static final int SIZE = 4;
    // Anticlockwise from up, so a turn of 45 degrees is the next direction.
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, -1, -1, -1, 0, 1, 1, 1};

    // A Fish never changes, so copies of a board can share it. An empty cell is null.
    static class Fish {
        final int number, dir;

        Fish(int number, int dir) {
            this.number = number;
            this.dir = dir;
        }
    }

    static boolean inside(int r, int c) {
        return r >= 0 && r < SIZE && c >= 0 && c < SIZE;
    }

    static void moveFish(Fish[][] board, int number, int sharkRow, int sharkCol) {
        // Searching the board is cheap, and leaves no list of positions to keep up to date.
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) {
                if (board[r][c] == null || board[r][c].number != number) continue;
                int d = board[r][c].dir;
                while (true) { // Even a corner has three neighbours, and the shark blocks only one.
                    int nr = r + DR[d], nc = c + DC[d];
                    if (inside(nr, nc) && (nr != sharkRow || nc != sharkCol)) {
                        board[r][c] = board[nr][nc];
                        board[nr][nc] = new Fish(number, d);
                        return;
                    }
                    d = (d + 1) % 8;
                }
            }
        }
    }

    // The best score from the moment the shark lands on the fish at (row, col).
    static int eat(Fish[][] before, int row, int col) {
        // The caller still needs its board for the other choices.
        Fish[][] board = new Fish[SIZE][];
        for (int r = 0; r < SIZE; r++) board[r] = before[r].clone();
        Fish eaten = board[row][col];
        board[row][col] = null;
        for (int number = 1; number <= SIZE * SIZE; number++) moveFish(board, number, row, col);

        int best = 0;
        int dr = DR[eaten.dir], dc = DC[eaten.dir];
        for (int r = row + dr, c = col + dc; inside(r, c); r += dr, c += dc) {
            if (board[r][c] != null) best = Math.max(best, eat(board, r, c));
        }
        return eaten.number + best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Fish[][] board = new Fish[SIZE][SIZE];
        for (Fish[] line : board) {
            // The input counts directions from 1.
            for (int c = 0; c < SIZE; c++) line[c] = new Fish(in.nextInt(), in.nextInt() - 1);
        }
        System.out.println(eat(board, 0, 0));
    }
}
