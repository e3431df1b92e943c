#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(constant_id = 0) const uint8_t bias = uint8_t(200);
layout(binding = 0) buffer Words { uint word; float number; };
void main() {
    u8vec4 bytes = unpack8(word) + bias;
    number = float(sin(float16_t(number)) * float16_t(bytes[bytes.x]));
    word = uint(int16_t(bytes.y) >> 1) + uint(uint64_t(bias));
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability Float16
OpCapability Int64
OpCapability Int16
OpCapability Int8
; Version: 1.6
OpCapability Shader
OpCapability Float16
OpCapability Int64
OpCapability Int16
OpCapability Int8
