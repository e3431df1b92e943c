// Constants, choices, loops and swizzles of numbers that are only stored need no arithmetic in their types.
#version 450
// target: vulkan1.1
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Packed {
    vec4 wide;
    ivec2 counts;
    f16vec4 color, cleared;
    float16_t first, second, larger;
    int16_t left, right;
    u8vec2 flags;
    int8_t sign;
};
void main() {
    cleared = f16vec4(vec4(0.0, 0.5, 1.0, 2.0));
    flags.y = uint8_t(255u);
    if (wide.x > wide.y) larger = first; else larger = second;
    if (wide.z < 0.0) sign = int8_t(-1); else sign = int8_t(counts.x);
    counts = ivec2(int(left), int(right));
    wide = vec4(float(color.w), float(color.x), float(first), float(second));
}
// ----
; Version: 1.3
OpCapability Shader
OpCapability StorageBuffer16BitAccess
OpCapability StorageBuffer8BitAccess
OpExtension "SPV_KHR_8bit_storage"
; Version: 1.6
OpCapability Shader
OpCapability StorageBuffer16BitAccess
OpCapability StorageBuffer8BitAccess
