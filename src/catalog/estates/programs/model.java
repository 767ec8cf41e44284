import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int n;
    static boolean[][] house;

    static int countEstate(int firstRow, int firstCol) {
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        // A house is erased as it joins the queue, so it is never counted twice.
        house[firstRow][firstCol] = false;
        queue.add(new int[] {firstRow, firstCol});
        int size = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d], c = now[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || !house[r][c]) continue;
                house[r][c] = false;
                queue.add(new int[] {r, c});
            }
        }
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        house = new boolean[n][n];
        for (int r = 0; r < n; r++) {
            String word = in.next(); // A row has no spaces, so it is one word.
            for (int c = 0; c < n; c++) house[r][c] = word.charAt(c) == '1';
        }

        List<Integer> sizes = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                // A house that is still here belongs to no estate found so far.
                if (house[r][c]) sizes.add(countEstate(r, c));
            }
        }

        Collections.sort(sizes);
        System.out.println(sizes.size());
        for (int size : sizes) System.out.println(size);
    }
}
