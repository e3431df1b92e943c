#version 450
layout(location = 0) out vec4 plain;
layout(location = 1) out vec4 fine;
layout(location = 2) out vec4 coarse;
void main() {
    float f = gl_FragCoord.x * gl_FragCoord.y + 100.0 * gl_FragCoord.x - 1000.0 * gl_FragCoord.y;
    plain = vec4(dFdx(f), dFdy(f), fwidth(f), 0.0);
    fine = vec4(dFdxFine(f), dFdyFine(f), fwidthFine(f), 0.0);
    coarse = vec4(dFdxCoarse(f), dFdyCoarse(f), fwidthCoarse(f), 0.0);
}
