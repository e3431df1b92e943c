#version 450
// optimize: yes
// What a derivative is taken of stays outside the control flow that the source computes it before. `level` and
// `fixed_at` feed none, and sink.
uniform sampler2D map;
in vec4 v;
out vec4 color;
vec4 blurred(vec2 at) {
    return texture(map, at) + texture(map, at + 0.1) * texture(map, at + 0.2) + texture(map, at * at + sin(at)) * cos(at.x);
}
void main() {
    vec2 scaled = v.xy * 3.0, fixed_at = v.zw * 5.0, passed = v.xz + 7.0, late = v.yw - 9.0;
    float height = v.x * v.y, level = v.z * v.w;
    color = blurred(v.wx) + blurred(v.zy);
    if (v.x > 0.0) color += texture(map, scaled.yx) + textureLod(map, fixed_at, level);
    switch (int(v.y)) { case 1: color.x = fwidth(height); }
    if (v.z > 0.0) color += blurred(passed);
    if (v.w > 0.0) discard;
    color += texture(map, late);
}
// ----
#version 450

uniform sampler2D map;
in vec4 v;
out vec4 color;

vec4 blurred(vec2 at) {
    return texture(map, at) + texture(map, at + 0.1) * texture(map, at + 0.2)
            + texture(map, at * at + sin(at)) * cos(at.x);
}

void main() {
    vec2 scaled = v.xy * 3.0;
    vec2 passed = v.xz + 7.0;
    vec2 late = v.yw - 9.0;
    float height = v.x * v.y;
    vec4 t1 = blurred(v.wx);
    vec4 t2 = blurred(v.zy);
    vec4 t3 = t1 + t2;
    if (v.x > 0.0) {
        t3 += texture(map, scaled.yx) + textureLod(map, v.zw * 5.0, v.z * v.w);
    }
    switch (int(v.y)) {
    case 1:
        t3.x = fwidth(height);
    }
    if (v.z > 0.0) {
        vec4 t4 = blurred(passed);
        t3 += t4;
    }
    if (v.w > 0.0) {
        discard;
    }
    color = t3 + texture(map, late);
}
