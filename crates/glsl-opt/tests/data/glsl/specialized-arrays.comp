// What holds an array of specialized length is passed, and copied in a loop, but never assigned or returned.
#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const uint ROWS = 2u;
layout(constant_id = 1) const int COLUMNS = 3;
layout(binding = 0) buffer Data { float numbers[]; };
struct Grid { int used; float cells[ROWS][COLUMNS]; };
void fill(inout Grid grid) { grid.cells[grid.used][1] = numbers[0]; }
float[COLUMNS] row(Grid grid) { return grid.cells[1]; }
void main() {
    Grid grid;
    grid.used = 1;
    fill(grid);
    numbers[1] = row(grid)[1];
}
// ----
#version 450

layout(local_size_x = 1) in;

layout(constant_id = 0) const uint ROWS = 2u;
layout(constant_id = 1) const int COLUMNS = 3;

struct Grid {
    int used;
    float cells[ROWS][COLUMNS];
};

layout(std430, binding = 0) buffer Data {
    float numbers[];
};

void fill(inout Grid grid) {
    grid.cells[grid.used][1] = numbers[0];
}

void row(Grid grid, out float result[COLUMNS]) {
    for (int t1 = 0; t1 < COLUMNS; t1++) {
        result[t1] = grid.cells[1][t1];
    }
}

void main() {
    Grid grid;
    grid.used = 1;
    Grid t1;
    t1.used = grid.used;
    for (uint t2 = 0u; t2 < ROWS; t2++) {
        for (int t3 = 0; t3 < COLUMNS; t3++) {
            t1.cells[t2][t3] = grid.cells[t2][t3];
        }
    }
    fill(t1);
    grid.used = t1.used;
    for (uint t4 = 0u; t4 < ROWS; t4++) {
        for (int t5 = 0; t5 < COLUMNS; t5++) {
            grid.cells[t4][t5] = t1.cells[t4][t5];
        }
    }
    float t6[COLUMNS];
    row(grid, t6);
    numbers[1] = t6[1];
}
