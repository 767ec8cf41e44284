/* Turns on one of the edits that a copy holds, and stops a run that an edit has made endless. */

#include "gridrun.h"
#include <stdio.h>
#include <stdlib.h>

#define OUT_OF_FUEL 97

int gridrun_edit;
static long fuel = -1;

/* A global's first value can be needed before any constructor has run. */
int gridrun_early_edit(void) {
    if (fuel < 0) {
        FILE *order = fopen("gridrun.order", "r");
        if (!order || fscanf(order, "%ld %d", &fuel, &gridrun_edit) != 2) abort();
        fclose(order);
    }
    return gridrun_edit;
}

__attribute__((constructor)) static void start(void) { gridrun_early_edit(); }

void gridrun_tick(void) {
    if (fuel-- == 0) _Exit(OUT_OF_FUEL);
}
