#version 450
#extension GL_ARB_gpu_shader_int64 : require
flat in int n;
out vec4 color;
void main() {
    color = vec4(int64_t(n) << n); //~ error: TGSI does not support 64-bit integers
}
