#version 450
#extension GL_AMD_shader_trinary_minmax : require
out ivec4 result;
void main() {
    const int median = mid3(7, 1, 4);
    const ivec2 picked = mix(ivec2(1, 2), ivec2(3, 4), greaterThan(vec2(1, 0), vec2(0.5)));
    const uint high = unpackDouble2x32(1.0lf).y;
    result = ivec4(median, picked, high == 0x3FF00000u);
}

// ----
(glsl-ir 1)
(stage frag)
(language 450 "GL_AMD_shader_trinary_minmax")
(output ivec4 result (location 0) assigned_location)
(function main () (assign result (ivec4 4 3 2 1)))
