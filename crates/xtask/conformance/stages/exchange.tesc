#version 450

layout(vertices = 3) out;

layout(location = 0) in float number[];
layout(location = 0) out float doubled[];
layout(location = 1) patch out float total;

void main() {
    doubled[gl_InvocationID] = 2.0 * number[gl_InvocationID];
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    barrier();
    if (gl_InvocationID == 0) {
        total = doubled[0] + doubled[1] + doubled[2];
        gl_TessLevelOuter = float[](2.0, 2.0, 2.0, 2.0);
        gl_TessLevelInner = float[](2.0, 2.0);
    }
}
