/* Logs a copy's statements and arrays, or times its statements. `probes.rs` describes the log. */

#include "gridrun.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#define MOST_MARKS 4096
#define MOST_ARRAYS 16
#define MOST_CELLS 20000

struct Snapshot {
    int count;
    long long keys[MOST_CELLS], values[MOST_CELLS];
};

int gridrun_window;
static FILE *out;
static int passes[MOST_MARKS], most_passes, last_mark;
static long room;
static long long spent[MOST_MARKS], span, started, last_time;
static struct Snapshot now, before[MOST_ARRAYS];

static long long microseconds(void) {
    struct timeval moment;
    gettimeofday(&moment, NULL);
    return moment.tv_sec * 1000000LL + moment.tv_usec;
}

__attribute__((constructor)) static void start(void) {
    char path[200];
    long millis;
    FILE *order = fopen("gridrun.order", "r");
    if (!order || fscanf(order, "%199s %ld %d %d %ld", path, &millis, &gridrun_window, &most_passes, &room) != 5) abort();
    fclose(order);
    out = fopen(path, "w");
    if (!out) abort();
    span = millis * 1000LL;
    started = last_time = microseconds();
}

static void count_time(int mark) {
    long long time = microseconds();
    if (time - started > span / 2) spent[last_mark] += time - last_time;
    last_time = time;
    last_mark = mark;
    if (time - started < span) return;
    for (mark = 0; mark < MOST_MARKS; mark++) {
        if (spent[mark] > 0) fprintf(out, "spent %d %ld\n", mark, (long)spent[mark]);
    }
    fflush(out);
    _Exit(0);
}

void gridrun_at(int mark) {
    if (span > 0) {
        count_time(mark);
    } else if (room > 0 && passes[mark] < most_passes) {
        passes[mark]++;
        fprintf(out, "at %d\n", mark);
        fflush(out);
    }
}

int gridrun_begin(void) {
    now.count = 0;
    return room > 0;
}

void gridrun_cell(long long key, long long value) {
    if (now.count == MOST_CELLS) return;
    now.keys[now.count] = key;
    now.values[now.count++] = value;
}

void gridrun_end(int array, int mark) {
    struct Snapshot *old = &before[array];
    size_t size = (size_t)now.count * sizeof now.keys[0];
    int is_new = old->count != now.count || memcmp(old->keys, now.keys, size) != 0;
    room--;
    if (is_new || memcmp(old->values, now.values, size) != 0) {
        fprintf(out, "%s %d %d", is_new ? "new" : "set", mark, array);
        for (int cell = 0; cell < now.count; cell++) {
            if (!is_new && old->values[cell] == now.values[cell]) continue;
            fprintf(out, " %lld %lld", now.keys[cell], now.values[cell]);
            room--;
        }
        fputs("\n", out);
        old->count = now.count;
        memcpy(old->keys, now.keys, size);
        memcpy(old->values, now.values, size);
    }
    if (room <= 0) fputs("cut\n", out);
    fflush(out);
}
