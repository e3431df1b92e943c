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
