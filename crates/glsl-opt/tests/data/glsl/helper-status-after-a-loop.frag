#version 450
#extension GL_EXT_demote_to_helper_invocation : require
// The loop may change `gl_HelperInvocation`, so its exit cannot read that before it.
layout(location = 0) in vec4 v;
layout(location = 0) out float color;
void main() {
    bool is_helper;
    int i = 0;
    while (true) {
        if (i >= 4) { is_helper = gl_HelperInvocation; break; }
        if (v[i] < 0.0) demote;
        if (v[i] > 1.0) { is_helper = false; break; }
        i++;
    }
    color = dFdx(float(is_helper));
}
// ----
#version 450
#extension GL_EXT_demote_to_helper_invocation : enable

layout(location = 0) in vec4 v;
layout(location = 0) out float color;

void main() {
    bool is_helper;
    for (int i = 0; ; i++) {
        if (i >= 4) {
            is_helper = gl_HelperInvocation;
            break;
        }
        if (v[i] < 0.0) {
            demote;
        }
        if (v[i] > 1.0) {
            is_helper = false;
            break;
        }
    }
    color = dFdx(float(is_helper));
}
