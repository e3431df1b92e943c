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
