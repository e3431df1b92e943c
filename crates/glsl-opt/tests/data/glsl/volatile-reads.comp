#version 450
// No volatile read is merged with another, or moved past a loop's test.
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { volatile uint at; volatile uvec2 pair; uint cells[4]; };
void main() {
    cells[at] = cells[at] + 1u;
    pair = uvec2(pair.x, 3u);
    while (true) {
        uint seen = at;
        if (cells[0] > 9u) break;
        cells[0] += seen;
    }
}
// ----
#version 450

layout(local_size_x = 1) in;

layout(binding = 0) buffer Data {
    volatile uint at;
    volatile uvec2 pair;
    uint cells[4];
};

void main() {
    cells[at] = cells[at] + 1u;
    pair = uvec2(pair.x, 3u);
    while (true) {
        uint seen = at;
        if (cells[0] > 9u) {
            break;
        }
        cells[0] += seen;
    }
}
