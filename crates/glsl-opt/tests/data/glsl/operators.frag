#version 330
uniform float a, b, c;
uniform int i, j;
uniform vec3 u, v;
uniform mat3 m;
uniform bool p, q;
out vec4 color;
out ivec2 bits;

void main() {
    color.x = (a + b) * c - (a - (b - c)) + -(-a) + (a * b) / (b * c);
    color.y = (p || q) && !(a < b) ? a : (q ? b : c);
    color.zw = ((u + v) * m).xy;
    color.zw *= matrixCompMult(m, m)[i].xy;
    color.x = b + color.x;
    color.y = b - color.y;
    bits = ivec2((i | j) & (i << (j + 1)), (i % j) ^ ~j);
    bits.x += 1;
    if (u == v || a > 1.0 || any(greaterThanEqual(u, vec3(2.0)))) color = mix(color, color.wzyx, notEqual(u.xxyy, v.xxyy));
}
// ----
#version 330

uniform float a;
uniform float b;
uniform float c;
uniform int i;
uniform int j;
uniform vec3 u;
uniform vec3 v;
uniform mat3 m;
uniform bool p;
uniform bool q;
out vec4 color;
out ivec2 bits;

void main() {
    color.x = (a + b) * c - (a - (b - c)) + -(-a) + a * b / (b * c);
    color.y = (p || q) && !(a < b) ? a : q ? b : c;
    color.zw = ((u + v) * m).xy;
    color.zw *= matrixCompMult(m, m)[i].xy;
    color.x += b;
    color.y = b - color.y;
    bits = ivec2((i | j) & i << j + 1, i % j ^ ~j);
    bits.x++;
    if (u == v || a > 1.0 || any(greaterThanEqual(u, vec3(2.0)))) {
        color = mix(color, color.wzyx, notEqual(u.xxyy, v.xxyy));
    }
}
