/* What a copy of a C or C++ program calls. It includes nothing, so that no library's name clashes with the program's. */

extern int gridrun_edit;
int gridrun_early_edit(void);
void gridrun_tick(void);

extern int gridrun_window;
void gridrun_at(int mark);
int gridrun_begin(void);
void gridrun_cell(long long key, long long value);
void gridrun_end(int array, int mark);
