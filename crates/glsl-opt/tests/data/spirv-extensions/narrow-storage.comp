// Narrow scalars that are only stored and converted need no arithmetic.
#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Packed { f16vec2 halves; uint8_t level; };
layout(push_constant) uniform Step { int16_t amount; };
void main() {
    halves = f16vec2(vec2(halves) * 2.0);
    level = uint8_t(uint(level) + uint(int(amount)));
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability StorageBuffer16BitAccess
OpCapability StoragePushConstant16
OpCapability UniformAndStorageBuffer8BitAccess
OpExtension "SPV_KHR_16bit_storage"
OpExtension "SPV_KHR_8bit_storage"
; Version: 1.6
OpCapability Shader
OpCapability StorageBuffer16BitAccess
OpCapability StoragePushConstant16
OpCapability StorageBuffer8BitAccess
