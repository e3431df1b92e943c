#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) readonly buffer Numbers { float numbers[]; };
layout(location = 0) out uvec4 floats;
layout(location = 1) out uvec4 doubles;
layout(location = 2) out uvec4 halves;

uint bits(bool a, bool b, bool c, bool d, bool e, bool f) {
    return uint(a) | uint(b) << 1 | uint(c) << 2 | uint(d) << 3 | uint(e) << 4 | uint(f) << 5;
}

// Scalars, their negations, the lanes of vectors, and whole vectors and matrices.
#define COMPARE(result, T, V, M) { \
    T a = T(numbers[int(gl_FragCoord.x)]), b = T(numbers[int(gl_FragCoord.y)]); \
    V u = V(a, T(1)), v = V(b, T(1)); \
    result.x = bits(a < b, a <= b, a > b, a >= b, a == b, a != b); \
    result.y = bits(!(a < b), !(a <= b), !(a > b), !(a >= b), !(a == b), !(a != b)); \
    result.z = bits(any(lessThan(u, v)), all(lessThanEqual(u, v)), any(greaterThan(u, v)), \
        all(greaterThanEqual(u, v)), all(equal(u, v)), any(notEqual(u, v))); \
    result.w = bits(u == v, u != v, M(u, u) == M(v, v), M(u, u) != M(v, v), isnan(a), isinf(a)); \
}

void main() {
    COMPARE(floats, float, vec2, mat2)
    COMPARE(doubles, double, dvec2, dmat2)
    COMPARE(halves, float16_t, f16vec2, f16mat2)
}
