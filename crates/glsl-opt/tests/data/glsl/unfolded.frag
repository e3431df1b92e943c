// What the optimizer leaves to the GPU is no constant expression in the output.
// optimize:
#version 300 es
out highp ivec2 cell;
highp int around(highp int at, highp int count) { return at % count; }
void main() { cell = ivec2(around(-3, 8), around(11, 8)); }
// ----
#version 300 es
precision highp float;
precision highp int;

out ivec2 cell;

void main() {
    int t1 = -3;
    cell = ivec2(t1 % 8, 3);
}
