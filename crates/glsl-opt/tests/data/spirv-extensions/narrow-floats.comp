#version 450
// target: vulkan1.3
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { bf16vec2 brain; fe4m3vec2 four; floate5m2_t five; float sum; int bits; };
void main() {
    sum = float(dot(brain, brain.yx));
    sum += brain.x;
    bits = bfloat16BitsToIntEXT(brain.x) + bfloat16BitsToUintEXT(brain.y);
    bits += floate4m3BitsToIntEXT(four.x) + floate4m3BitsToUintEXT(four.y);
    bits += floate5m2BitsToIntEXT(five) + floate5m2BitsToUintEXT(five);
    brain = bf16vec2(intBitsToBFloat16EXT(int16_t(bits)), uintBitsToBFloat16EXT(uint16_t(bits)));
    four = fe4m3vec2(intBitsToFloate4m3EXT(int8_t(bits)), uintBitsToFloate4m3EXT(uint8_t(bits)));
    sum += float(intBitsToFloate5m2EXT(int8_t(bits))) + float(uintBitsToFloate5m2EXT(uint8_t(bits)));
    saturatedConvertEXT(five, sum);
}
// ----
; Version: 1.6
OpCapability Shader
OpCapability Int16
OpCapability Int8
OpCapability Float8EXT
OpCapability BFloat16TypeKHR
OpCapability BFloat16DotProductKHR
OpExtension "SPV_EXT_float8"
OpExtension "SPV_KHR_bfloat16"
; Version: 1.6
OpCapability Shader
OpCapability Int16
OpCapability Int8
OpCapability Float8EXT
OpCapability BFloat16TypeKHR
OpCapability BFloat16DotProductKHR
OpExtension "SPV_EXT_float8"
OpExtension "SPV_KHR_bfloat16"
