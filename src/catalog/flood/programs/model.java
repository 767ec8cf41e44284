import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int rows, cols;
    static char[][] grid;

    static List<int[]> find(char symbol) {
        List<int[]> found = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == symbol) found.add(new int[] {r, c});
            }
        }
        return found;
    }

    static List<int[]> neighbours(List<int[]> cells) {
        List<int[]> found = new ArrayList<>();
        for (int[] now : cells) {
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d], c = now[1] + DC[d];
                if (r >= 0 && r < rows && c >= 0 && c < cols) found.add(new int[] {r, c});
            }
        }
        return found;
    }

    static String escape() {
        // Each list holds only the cells that were first reached in the last minute.
        List<int[]> water = find('*'), hedgehog = find('S');
        for (int minutes = 1; !hedgehog.isEmpty(); minutes++) {
            // The water goes first, which closes the cells that flood in this minute.
            List<int[]> nextWater = new ArrayList<>();
            for (int[] to : neighbours(water)) {
                int r = to[0], c = to[1];
                if (grid[r][c] != '.' && grid[r][c] != 'S') continue;
                grid[r][c] = '*';
                nextWater.add(to);
            }
            water = nextWater;

            List<int[]> nextHedgehog = new ArrayList<>();
            for (int[] to : neighbours(hedgehog)) {
                int r = to[0], c = to[1];
                if (grid[r][c] == 'D') return String.valueOf(minutes);
                if (grid[r][c] != '.') continue;
                grid[r][c] = 'S'; // Marks the cell as visited.
                nextHedgehog.add(to);
            }
            hedgehog = nextHedgehog;
        }
        return "KAKTUS";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        // A row has no spaces, so it is one word.
        grid = new char[rows][];
        for (int r = 0; r < rows; r++) grid[r] = in.next().toCharArray();
        System.out.println(escape());
    }
}
