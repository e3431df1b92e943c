// On the way to an `invariant` output no parameter or result rounds, since it would not once inlined.
// optimize:
#version 300 es
in vec4 p;
out vec4 other;
invariant gl_Position;
mediump vec4 bend(mediump vec4 q) {
    mediump vec4 wave = sin(q) * cos(q.yzwx) + exp(q.wzyx) * fract(q.zzxy);
    return wave * wave.yxwz + floor(wave.zwxy) * abs(q);
}
void main() {
    gl_Position = bend(p) * p;
    other = bend(p.wzyx) + bend(p.yxwz);
}
// ----
#version 300 es
precision mediump float;

invariant gl_Position;
in highp vec4 p;
out highp vec4 other;

highp vec4 bend(highp vec4 q) {
    vec4 t1 = q;
    vec4 t2 = q.yzwx;
    vec4 t3 = q.wzyx;
    vec4 t4 = q.zzxy;
    vec4 wave = sin(t1) * cos(t2) + exp(t3) * fract(t4);
    vec4 t5 = q;
    return wave * wave.yxwz + floor(wave.zwxy) * abs(t5);
}

void main() {
    highp vec4 t1 = bend(p);
    highp vec4 t2 = bend(p.wzyx);
    highp vec4 t3 = bend(p.yxwz);
    vec4 t4 = t2;
    vec4 t5 = t3;
    other = t4 + t5;
    gl_Position = t1 * p;
}
