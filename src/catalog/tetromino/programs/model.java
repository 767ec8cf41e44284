import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

public class Main {
    static final String[][] PIECES = {{"####"}, {"##", "##"}, {"###", "#.."}, {".##", "##."}, {"###", ".#."}};

    // Scanner is slow for 250,000 numbers.
    static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    static List<String> mirrored(List<String> form) {
        List<String> result = new ArrayList<>(form);
        Collections.reverse(result);
        return result;
    }

    // A quarter turn clockwise: each column, read from the bottom up, becomes a row.
    static List<String> turned(List<String> form) {
        List<String> result = new ArrayList<>();
        for (int c = 0; c < form.get(0).length(); c++) {
            String column = "";
            for (String line : mirrored(form)) column += line.charAt(c);
            result.add(column);
        }
        return result;
    }

    // Making the 19 forms from 5 pictures leaves less room for a typing slip.
    static List<List<String>> allForms() {
        List<List<String>> forms = new ArrayList<>();
        for (String[] picture : PIECES) {
            List<String> piece = Arrays.asList(picture);
            for (List<String> form : Arrays.asList(piece, mirrored(piece))) {
                while (!forms.contains(form)) {
                    forms.add(form);
                    form = turned(form);
                }
            }
        }
        return forms;
    }

    static int sumAt(int[][] grid, List<String> form, int top, int left) {
        int total = 0;
        for (int r = 0; r < form.size(); r++) {
            String line = form.get(r);
            for (int c = 0; c < line.length(); c++) {
                if (line.charAt(c) == '#') total += grid[top + r][left + c];
            }
        }
        return total;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        int[][] grid = new int[n][m];
        for (int[] line : grid) {
            for (int c = 0; c < m; c++) line[c] = nextInt();
        }

        int best = 0;
        for (List<String> form : allForms()) {
            int height = form.size(), width = form.get(0).length();
            for (int top = 0; top + height <= n; top++) {
                for (int left = 0; left + width <= m; left++) best = Math.max(best, sumAt(grid, form, top, left));
            }
        }
        System.out.println(best);
    }
}
