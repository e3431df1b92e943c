#version 450
// The inputs have as many vertices as the draw call says. Each invocation zeroes only its own outputs.
layout(vertices = 4) out;
in float weight[];
out float passed[];
patch out vec2 common_data;
void main() {
    passed[gl_InvocationID] += weight[gl_InvocationID] + weight[0] + weight[3];
    gl_out[gl_InvocationID].gl_Position.x = passed[gl_PrimitiveID];
    gl_TessLevelInner[0] = 1.0;
}
