#version 450
// target: vulkan
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 204) uint with_body(uint bits) { return bits; } //~ error: has no body
spirv_instruction(id = 204, colour = 1) uint unknown(uint bits); //~ error: takes no `colour`
spirv_instruction(id = 204) void writes(out uint bits); //~ error: `spirv_by_reference`
spirv_instruction(id = 81) float part(vec4 whole, spirv_literal int index);
float own(spirv_literal int index) { return 0.0; } //~ error: only a `spirv_instruction`
layout(location = 0) flat in int index;
void main() {
    part(vec4(1), index); //~ error: needs a constant scalar
}
