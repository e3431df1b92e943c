#version 400
layout(vertices = 4) out;
in vec2 uv[];
out vec2 corner[];
patch out float detail;
void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    corner[gl_InvocationID] = uv[gl_InvocationID] - uv[0];
    barrier();
    detail = corner[3].x;
    gl_TessLevelInner = float[](2.0, 3.0);
}
