/**
 * Logs a copy's statements and arrays, or times its statements. `probes.rs` describes the log.
 * It is appended to the program's own file, so it imports nothing.
 */
final class GridrunProbe {
    private static final int MOST_MARKS = 4096, MOST_ARRAYS = 16, MOST_CELLS = 20000;
    private static final long CHARACTER = 1L << 40;
    private static final int[] PASSES = new int[MOST_MARKS];
    private static final long[] SPENT = new long[MOST_MARKS];
    /** Each cell as its key and its value. */
    private static final long[] NOW = new long[2 * MOST_CELLS];
    private static final long[][] BEFORE = new long[MOST_ARRAYS][0];
    private static final java.io.OutputStream OUT;
    private static final long SPAN, STARTED;
    private static final int WINDOW, MOST_PASSES;
    private static long room, lastTime;
    private static int count, lastMark;

    static {
        try (java.io.BufferedReader order = new java.io.BufferedReader(new java.io.FileReader("gridrun.order"))) {
            String[] words = order.readLine().split(" ");
            OUT = new java.io.FileOutputStream(words[0]);
            SPAN = Long.parseLong(words[1]) * 1000000;
            WINDOW = Integer.parseInt(words[2]);
            MOST_PASSES = Integer.parseInt(words[3]);
            room = Long.parseLong(words[4]);
        } catch (java.io.IOException unread) {
            throw new Error(unread);
        }
        STARTED = lastTime = System.nanoTime();
    }

    static void at(int mark) {
        if (SPAN > 0) {
            countTime(mark);
        } else if (room > 0 && PASSES[mark] < MOST_PASSES) {
            PASSES[mark]++;
            log(new StringBuilder("at ").append(mark));
        }
    }

    static void see(int mark, int array, Object cells) {
        if (room <= 0) return;
        room--;
        count = 0;
        flatten(cells, 1);
        long[] old = BEFORE[array];
        boolean isNew = old.length != count, hasChanged = isNew;
        for (int place = 0; place < count && !isNew; place += 2) {
            isNew = old[place] != NOW[place];
            hasChanged |= isNew || old[place + 1] != NOW[place + 1];
        }
        if (hasChanged) {
            StringBuilder line = new StringBuilder(isNew ? "new " : "set ").append(mark).append(' ').append(array);
            for (int place = 0; place < count; place += 2) {
                if (!isNew && old[place + 1] == NOW[place + 1]) continue;
                line.append(' ').append(NOW[place]).append(' ').append(NOW[place + 1]);
                room--;
            }
            log(line);
            BEFORE[array] = java.util.Arrays.copyOf(NOW, count);
        }
        if (room <= 0) log(new StringBuilder("cut"));
    }

    private static void flatten(Object cells, long key) {
        if (cells instanceof Object[]) {
            Object[] rows = (Object[]) cells;
            for (int index = 0; index < Math.min(WINDOW, rows.length); index++) flatten(rows[index], key * 64 + index);
        } else if (cells instanceof int[]) {
            int[] row = (int[]) cells;
            for (int index = 0; index < Math.min(WINDOW, row.length); index++) put(key * 64 + index, row[index]);
        } else if (cells instanceof long[]) {
            long[] row = (long[]) cells;
            for (int index = 0; index < Math.min(WINDOW, row.length); index++) put(key * 64 + index, row[index]);
        } else if (cells instanceof boolean[]) {
            boolean[] row = (boolean[]) cells;
            for (int index = 0; index < Math.min(WINDOW, row.length); index++) put(key * 64 + index, row[index] ? 1 : 0);
        } else if (cells instanceof char[]) {
            char[] row = (char[]) cells;
            for (int index = 0; index < Math.min(WINDOW, row.length); index++) put(key * 64 + index, CHARACTER + row[index]);
        }
    }

    private static void put(long key, long value) {
        if (count == NOW.length) return;
        NOW[count++] = key;
        NOW[count++] = value;
    }

    private static void countTime(int mark) {
        long time = System.nanoTime();
        if (time - STARTED > SPAN / 2) SPENT[lastMark] += time - lastTime;
        lastTime = time;
        lastMark = mark;
        if (time - STARTED < SPAN) return;
        for (int each = 0; each < MOST_MARKS; each++) {
            if (SPENT[each] > 0) log(new StringBuilder("spent ").append(each).append(' ').append(SPENT[each] / 1000));
        }
        System.exit(0);
    }

    private static void log(StringBuilder line) {
        try {
            OUT.write(line.append('\n').toString().getBytes("UTF-8"));
        } catch (java.io.IOException unwritten) {
            throw new Error(unwritten);
        }
    }
}
