#version 310 es
// run: -O0 --run --narrow-mediump --input x=2049 --input n=40000
precision highp float;
layout(location = 0) in float x;
layout(location = 1) flat in highp int n;
layout(location = 0) out vec4 o;
struct Pair { mediump float narrow; highp float wide; };
void main() {
    mediump float m = x;
    mediump int k = n;
    Pair pair = Pair(x, x);
    o = vec4(m * 64.0, float(k), pair.narrow, pair.wide);
}
// ----
status 0
o = inf, -25536.0, 2048.0, 2049.0
