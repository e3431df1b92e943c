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
// ----
#version 450

layout(vertices = 4) out;

in float weight[];
out float passed[4];
patch out vec2 common_data;

void main() {
    passed[gl_InvocationID] = 0.0;
    if (gl_InvocationID == 0) {
        common_data = vec2(0.0);
    }
    gl_out[gl_InvocationID].gl_Position = vec4(0.0);
    if (gl_InvocationID == 0) {
        gl_TessLevelInner[0] = 0.0;
        gl_TessLevelInner[1] = 0.0;
    }
    barrier();
    passed[gl_InvocationID] += weight[clamp(gl_InvocationID, 0, max(gl_PatchVerticesIn - 1, 0))] + weight[0]
            + weight[clamp(3, 0, max(gl_PatchVerticesIn - 1, 0))];
    gl_out[gl_InvocationID].gl_Position.x = passed[clamp(gl_PrimitiveID, 0, 3)];
    gl_TessLevelInner[0] = 1.0;
}
