// `demote` changes `gl_HelperInvocation`, so each read stays on its own side of it.
// optimize: yes
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(location = 0) out vec2 seen;
void main() {
    bool before = gl_HelperInvocation;
    if (gl_FragCoord.x < 1.0) demote;
    seen = vec2(before, gl_HelperInvocation);
}
// ----
#version 450
#extension GL_EXT_demote_to_helper_invocation : enable

layout(location = 0) out vec2 seen;

void main() {
    bool before = gl_HelperInvocation;
    if (gl_FragCoord.x < 1.0) {
        demote;
    }
    seen = vec2(bvec2(before, gl_HelperInvocation));
}
