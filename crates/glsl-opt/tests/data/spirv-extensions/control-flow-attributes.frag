#version 450
#extension GL_EXT_control_flow_attributes : require
layout(location = 0) flat in int n;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(0.0);
    [[dont_unroll]] for (int i = 0; i < n; i++) {
        [[flatten]] if (i == 2) continue;
        [[dont_flatten]] switch (i) { case 1: color.x += 1.0; break; default: color.y += 1.0; }
    }
}
// ----
; Version: 1.0
OpCapability Shader
; Version: 1.6
OpCapability Shader
