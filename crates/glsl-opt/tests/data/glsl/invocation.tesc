#version 320 es
// optimize: for SPIR-V
layout(vertices = 3) out;
in mediump vec2 before[];
out vec2 after[];
patch out int count;

void main() {
    after[gl_InvocationID] = before[gl_InvocationID];
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    count = gl_InvocationID;
}
// ----
#version 320 es

layout(vertices = 3) out;

in mediump vec2 before[];
out vec2 after[3];
patch out int count;

void main() {
    after[gl_InvocationID] = before[gl_InvocationID];
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    count = gl_InvocationID;
}
