#version 450
// target: vulkan1.3
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { vec4 v; uint bits; };
void main() {
    v += vec4(unpackFloat4xfe2m1EXT(uint16_t(bits))) + vec2(unpackFloat2xfe2m1EXT(uint8_t(bits))).xyxy;
    v.x += float(bitcastExtractfe2m1EXT(uint8_t(bits), 4));
    bits = packFloat4xfe2m1EXT(unpackFloat4xfe2m1EXT(uint16_t(bits)).wzyx) + packFloat2xfe2m1EXT(fe2m1vec2(0.4, -5.0));
}
// ----
; Version: 1.6
OpCapability Shader
OpCapability Int16
OpCapability Int8
OpCapability !4229
OpCapability !4232
OpExtension "SPV_EXT_ocp_microscaling_types"
; Version: 1.6
OpCapability Shader
OpCapability Int16
OpCapability Int8
OpCapability !4229
OpCapability !4232
OpExtension "SPV_EXT_ocp_microscaling_types"
