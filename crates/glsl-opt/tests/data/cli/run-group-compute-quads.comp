#version 460
// run: --target-env vulkan1.3 --run --group=4
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 4, local_size_y = 2) in;
layout(derivative_group_quadsKHR) in;
layout(binding = 0) buffer Data { float across[8], down[8]; };
void main() {
    uint i = gl_LocalInvocationIndex;
    across[i] = dFdxFine(float(i * i));
    down[i] = dFdyFine(float(gl_LocalInvocationID.x * gl_LocalInvocationID.y));
}
// ----
status 0
uses Data
across = 1.0, 1.0, 5.0, 5.0, 9.0, 9.0, 13.0, 13.0
down = 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0
