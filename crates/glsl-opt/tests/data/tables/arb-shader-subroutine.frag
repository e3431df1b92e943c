#version 330
// target: opengl
#extension GL_ARB_shader_subroutine : require
#extension GL_ARB_arrays_of_arrays : require
#extension GL_ARB_explicit_uniform_location : require
uniform sampler2D image;
uniform int row;
in vec4 tint;
out vec4 color;
subroutine vec4 Shade(sampler2D source, inout vec2 place, out float weight);
subroutine void Finish();
layout(location = 1) subroutine uniform Shade shades[2][3];
subroutine uniform Finish finish;
void main() {
    vec2 place = tint.xy;
    float weight;
    color = vec4(0.0);
    for (int i = 0; i < shades[0].length(); i++) color += shades[row & 1][i](image, place, weight) * weight;
    finish();
}
layout(index = 1) subroutine(Shade) vec4 sampled(sampler2D source, inout vec2 place, out float weight) {
    weight = 0.5;
    return textureLod(source, place += 0.25, 0.0);
}
subroutine(Shade) vec4 tinted(sampler2D source, inout vec2 place, out float weight) {
    weight = place.x;
    return tint;
}
subroutine(Finish) void halve() { color *= 0.5; }
subroutine(Finish) void keep() {}
