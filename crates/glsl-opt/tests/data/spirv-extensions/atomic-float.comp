#version 450
#extension GL_EXT_shader_atomic_float : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Sums { float single; double wide; };
layout(binding = 1, r32f) uniform image2D heat;
void main() {
    atomicAdd(wide, double(atomicExchange(single, 1.0)));
    imageAtomicAdd(heat, ivec2(gl_GlobalInvocationID.xy), 0.5);
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability Float64
OpCapability AtomicFloat32AddEXT
OpCapability AtomicFloat64AddEXT
OpExtension "SPV_EXT_shader_atomic_float_add"
; Version: 1.6
OpCapability Shader
OpCapability Float64
OpCapability AtomicFloat32AddEXT
OpCapability AtomicFloat64AddEXT
OpExtension "SPV_EXT_shader_atomic_float_add"
