#version 450
layout(location = 0) in vec4 v;
layout(location = 0) out vec4 color;
void main() {
    vec4 a = v * 0.5 + 0.25, b = v.wzyx + 1.0, whole;
    ivec4 exponent;
    color = modf(b, whole) + whole + frexp(a, exponent) + ldexp(b, exponent);
    color += radians(a) + degrees(a) + cos(a) + tan(a) + asin(a) + acos(a) + atan(a) + sinh(a) + cosh(a);
    color += tanh(a) + asinh(a) + atanh(a) + exp(a) + log(a) + exp2(a) + log2(a) + inversesqrt(a) + abs(a);
    color += sign(a) + floor(a) + ceil(a) + fract(a) + trunc(a) + round(a) + roundEven(a) + normalize(a);
    color += acosh(b) + atan(a, b) + pow(a, b) + mod(a, b) + min(a, b) + max(a, b) + step(a, b) + reflect(a, b);
    color += clamp(a, b, v) + fma(a, b, v) + smoothstep(a, b, v) + faceforward(a, b, v) + refract(a, b, v.x);
    color.xyz += cross(a.xyz, b.xyz) + length(a) + distance(a, b) + dot(a, b);
    color += vec4(isnan(a)) + vec4(isinf(a)) + vec4(lessThan(v, a)) + vec4(lessThanEqual(v, a));
    color += vec4(greaterThan(v, a)) + vec4(greaterThanEqual(v, a)) + vec4(equal(v, a)) + vec4(notEqual(v, a));
    if (any(isnan(a)) || (all(not(isinf(b))) && v.x > v.y)) color = -color;
}
