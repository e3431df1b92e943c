#version 320 es
// optimize: yes
// A temporary that gives a derivative its precision is assigned where the whole quad is, as the source's variable was.
precision highp float;
uniform mediump float level;
in mediump vec4 v;
out vec4 color;
void main() {
    vec2 raised = v.xy;
    mediump float lowered = gl_FragCoord.x * v.z;
    float constant = level;
    color = vec4(0.0);
    if (v.w > 0.0) color = vec4(dFdx(raised), dFdy(lowered), dFdx(constant));
    while (color.x < v.x) {
        float slope = color.y > 0.0 ? v.z : v.w;
        if (color.z > 9.0) break;
        color += fwidth(slope);
    }
}
// ----
#version 320 es
precision highp float;

uniform mediump float level;
in mediump vec4 v;
out vec4 color;

void main() {
    vec2 t1 = v.xy;
    float lowered = gl_FragCoord.x * v.z;
    mediump float t2 = lowered;
    vec4 t3;
    if (v.w > 0.0) {
        t3 = vec4(dFdx(t1), dFdy(t2), dFdx(level));
    } else {
        t3 = vec4(0.0);
    }
    while (t3.x < v.x) {
        mediump float slope = t3.y > 0.0 ? v.z : v.w;
        float t4 = slope;
        if (t3.z > 9.0) {
            break;
        }
        t3 += fwidth(t4);
    }
    color = t3;
}
