#version 400
#extension GL_ARB_viewport_array : require
layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 3) out;
void main() {
    for (int i = 0; i < 3; i++) {
        gl_ViewportIndex = gl_InvocationID;
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}
// ----
; Version: 1.0
OpCapability Geometry
OpCapability MultiViewport
; Version: 1.6
OpCapability Geometry
OpCapability MultiViewport
