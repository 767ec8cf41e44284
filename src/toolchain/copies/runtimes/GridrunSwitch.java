/**
 * Turns on one of the edits that a copy holds, and stops a run that an edit has made endless.
 * It is appended to the program's own file, so it imports nothing.
 */
final class GridrunSwitch {
    private static final int OUT_OF_FUEL = 97;
    static final int EDIT;
    private static long fuel;

    static {
        try (java.io.BufferedReader order = new java.io.BufferedReader(new java.io.FileReader("gridrun.order"))) {
            fuel = Long.parseLong(order.readLine());
            EDIT = Integer.parseInt(order.readLine());
        } catch (java.io.IOException unread) {
            throw new Error(unread);
        }
    }

    static void tick() {
        if (fuel-- <= 0) System.exit(OUT_OF_FUEL);
    }

    /** Makes a statement of a value, as the head of a for loop needs. */
    static void discard(Object value) {}
}
