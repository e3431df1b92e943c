// What counts is what a shader does, not what it enables: only the 16-bit integers are computed with.
#version 450
// target: vulkan1.1
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Packed { f16vec3 tint; float16_t dim; u8vec4 bytes; int16_t steps; };
layout(location = 0) flat in int pick;
layout(location = 0) out f16vec4 color;
layout(location = 1) out float16_t levels[2];
layout(location = 3) out vec2 scaled;
void main() {
    float16_t alpha = 1.0hf;
    for (int i = 0; i < pick; i++) alpha = uint(bytes[i & 3]) == 7u ? alpha : dim;
    color = f16vec4(tint.zyx, alpha);
    levels[0] = dim;
    levels[1] = float16_t(pick);
    scaled = vec2(levels[pick & 1], bytes.y);
    steps += 2s;
}
// ----
; Version: 1.3
OpCapability Shader
OpCapability Int16
OpCapability StorageBuffer16BitAccess
OpCapability StorageInputOutput16
OpCapability StorageBuffer8BitAccess
OpExtension "SPV_KHR_8bit_storage"
; Version: 1.6
OpCapability Shader
OpCapability Int16
OpCapability StorageBuffer16BitAccess
OpCapability StorageInputOutput16
OpCapability StorageBuffer8BitAccess
