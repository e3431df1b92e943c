#version 330
// target: opengl
#extension GL_ARB_tessellation_shader : require
layout(vertices = 3) out;
patch out int id;
void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    barrier();
    id = gl_PrimitiveID;
    gl_TessLevelOuter[0] = gl_TessLevelInner[0] = float(gl_PatchVerticesIn);
}
