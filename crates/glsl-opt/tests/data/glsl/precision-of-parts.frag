// A literal has no precision, so a highp one needs a highp neighbour, unless 16 bits hold it or the source rounds it.
// optimize:
#version 310 es
precision highp float;
precision highp int;
in mediump vec2 m;
flat in mediump int n;
flat in uint word;
layout(location = 0) out vec4 results[8];
void main() {
    vec2 wide = m;
    results[0] = vec4(wide, 1e6, 0.1);
    results[1] = vec4(wide, 0.5, 100.0);
    results[2] = vec4(m, 0.1, 0.2);
    mat2 columns = mat2(1e5);
    columns[0] = m;
    results[3].xy = columns[n];
    vec4 filled = vec4(1e5);
    filled[n] = m.x;
    results[4] = filled;
    // Both lanes become one product.
    results[5] = vec4(vec2(wide.x, 1e5) * gl_FragCoord.xy, 0.0, 0.0);
    // These operands have no precision, or a low one by their function's declaration.
    int one = 1, count = bitCount(word);
    vec2 halves = unpackHalf2x16(word);
    results[6] = vec4(float((one << n) >> 20), float(count * 100000), halves * 1e5);
}
// ----
#version 310 es
precision highp float;
precision highp int;

in mediump vec2 m;
flat in mediump int n;
flat in uint word;
layout(location = 0) out vec4 results[8];

void main() {
    vec2 t1 = m;
    results[0] = vec4(t1, 1000000.0, 0.1);
    results[1] = vec4(m, 0.5, 100.0);
    results[2] = vec4(m, 0.1, 0.2);
    vec2 t2 = m;
    results[3].xy = mat2(t2, vec2(0.0, 100000.0))[n];
    vec4 t3 = vec4(100000.0);
    t3[n] = m.x;
    results[4] = t3;
    float t4 = m.x;
    results[5] = vec4(vec2(t4, 100000.0) * gl_FragCoord.xy, 0.0, 0.0);
    int t5 = 1;
    int t6 = bitCount(word);
    vec2 t7 = unpackHalf2x16(word);
    results[6] = vec4(vec2(ivec2(t5 << n >> 20, t6 * 100000)), t7 * 100000.0);
}
