import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int HOUSE = 1, SHOP = 2;

    static List<int[]> houses = new ArrayList<>();
    static List<int[]> shops = new ArrayList<>();
    static List<int[]> kept = new ArrayList<>();

    static int totalDistance() {
        int total = 0;
        for (int[] house : houses) {
            int nearest = Integer.MAX_VALUE;
            // Nothing blocks the way, so a distance needs no search.
            for (int[] shop : kept) {
                nearest = Math.min(nearest, Math.abs(house[0] - shop[0]) + Math.abs(house[1] - shop[1]));
            }
            total += nearest;
        }
        return total;
    }

    // Keeps `left` more shops, from number `first` on. Going only forwards tries each set once.
    static int leastTotal(int first, int left) {
        if (left == 0) return totalDistance();
        int best = Integer.MAX_VALUE;
        for (int i = first; i < shops.size(); i++) {
            kept.add(shops.get(i));
            best = Math.min(best, leastTotal(i + 1, left - 1));
            kept.remove(kept.size() - 1);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int value = in.nextInt();
                if (value == HOUSE) houses.add(new int[] {r, c});
                if (value == SHOP) shops.add(new int[] {r, c});
            }
        }
        // One more shop never hurts, so keep exactly m.
        System.out.println(leastTotal(0, m));
    }
}
