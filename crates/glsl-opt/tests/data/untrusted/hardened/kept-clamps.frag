#version 300 es
// optimize: yes
// Each index seems to be in range, and is not if the product overflows or the bounds are crossed.
precision highp float;
uniform vec4 palette[4];
uniform mediump int a, b;
uniform highp uint x, low;
out vec4 color;
void main() { color = palette[min((a & 255) * (b & 255), 3)] + palette[clamp(x, low, 3u)]; }
// ----
#version 300 es
precision highp float;
precision highp int;

uniform vec4 palette[4];
uniform mediump int a;
uniform mediump int b;
uniform uint x;
uniform uint low;
out vec4 color;

void main() {
    color = palette[clamp(min((a & 255) * (b & 255), 3), 0, 3)] + palette[min(clamp(x, low, 3u), 3u)];
}
