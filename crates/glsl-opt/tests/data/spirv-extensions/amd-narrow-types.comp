#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_int16 : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { float f; int i; };
void main() {
    f = sqrt(float16_t(f) * 2.0hf);
    i = abs(int16_t(i) - 3s);
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability Float16
OpCapability Int16
; Version: 1.6
OpCapability Shader
OpCapability Float16
OpCapability Int16
