#version 450
// run: -O0 --run --group
#extension GL_EXT_demote_to_helper_invocation : require
layout(location = 0) out vec4 slopes;
layout(location = 1) out vec3 divergent;
void main() {
    float area = gl_FragCoord.x * gl_FragCoord.y;
    if (area < 0.5) demote;
    slopes = vec4(dFdxFine(area), dFdyCoarse(area), fwidthFine(area), dFdx(float(gl_HelperInvocation)));
    // The neighbours hold `area`, and do not compute its double.
    if (area > 2.0) divergent = vec3(dFdxFine(area), dFdxFine(area * 2.0), gl_SamplePosition.x);
}
// ----
status 0
invocation 0: discarded
invocation 1: slopes = 0.5, 0.5, 2.0, -1.0
invocation 2: slopes = 1.5, 0.5, 2.0, -1.0
invocation 3: divergent = 1.5, undefined, 0.0
invocation 3: slopes = 1.5, 0.5, 3.0, -1.0
runs for each sample
undefined: an output depends on an invocation that went another way
  at run-group-quad.frag:5:31
