#version 450
// target: vulkan1.3
// adds nothing: GL_EXT_spec_constant_composites Any composite may be a specialization constant.
#extension GL_EXT_spec_constant_composites : require
#extension GL_EXT_uniform_buffer_unsized_array : require
layout(local_size_x = 1) in;
layout(constant_id = 0) const int COUNT = 3;
const int SIZES[2] = int[](COUNT, 2);
layout(binding = 0) uniform Weights { int at; float weights[]; };
layout(binding = 1) buffer Data { float result; };
void main() { result = SIZES[at & 1] * weights[at & 3]; }
// ----
; Version: 1.6
OpCapability Shader
; Version: 1.6
OpCapability Shader
