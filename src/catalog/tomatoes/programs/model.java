import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static final int UNRIPE = 0, RIPE = 1;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    // Scanner is too slow for a million numbers.
    static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    static int daysToRipen(int[][] box, int n, int m) {
        int unripe = 0;
        // All ripe tomatoes act at once, so the search starts from all of them.
        List<int[]> newlyRipe = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (box[r][c] == UNRIPE) unripe++;
                if (box[r][c] == RIPE) newlyRipe.add(new int[] {r, c});
            }
        }

        int days = 0;
        while (unripe > 0) {
            if (newlyRipe.isEmpty()) return -1;
            // Only the last day's tomatoes can still have unripe neighbours.
            List<int[]> today = new ArrayList<>();
            for (int[] now : newlyRipe) {
                for (int d = 0; d < 4; d++) {
                    int r = now[0] + DR[d], c = now[1] + DC[d];
                    if (r < 0 || r >= n || c < 0 || c >= m || box[r][c] != UNRIPE) continue;
                    box[r][c] = RIPE;
                    today.add(new int[] {r, c});
                }
            }
            unripe -= today.size();
            newlyRipe = today;
            days++;
        }
        return days;
    }

    public static void main(String[] args) throws IOException {
        int m = nextInt(), n = nextInt(); // The number of columns comes first.
        int[][] box = new int[n][m];
        for (int[] line : box) {
            for (int c = 0; c < m; c++) line[c] = nextInt();
        }
        System.out.println(daysToRipen(box, n, m));
    }
}
