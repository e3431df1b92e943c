#version 460
// target: vulkan
#extension GL_EXT_float_e2m1 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const float chosen = 1.0;
#define Matrix(T) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA>
void narrow(float x, int n, Matrix(float) m) {
    floate2m1_t known = floate2m1_t(2.0 * 0.75);
    fe2m1vec2(known, 1.0);
    floate2m1_t(x); //~ error: only a constant can be converted to `floate2m1_t`
    floate2m1_t(chosen); //~ error: only a constant can be converted to `floate2m1_t`
    fe2m1vec2(known, n); //~ error: only a constant can be converted to `fe2m1vec2`
    Matrix(floate2m1_t)(m); //~ error: cannot round to floats of 4 bits
}
void main() {}
