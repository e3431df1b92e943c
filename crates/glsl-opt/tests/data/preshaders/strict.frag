// strict: only the work on integers moves.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Material { vec4 tint; ivec4 size; };
void main() { color = point * exp(tint) + vec4(size / 3 * size.yzwx); }
// ----
// reads bytes 16 to 32 of `Material`: Uniform, set 0, binding 0
// writes bytes 0 to 16 of `PreshaderResults_frag`: Uniform, set 0, binding 9
#version 450

layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Material {
    vec4 tint;
    ivec4 size;
};

layout(std140, set = 0, binding = 9) uniform PreshaderResults_frag {
    layout(offset = 0) uvec4 preshaded_frag[1];
};

void main() {
    color = point * exp(tint) + vec4(ivec4(preshaded_frag[0]));
}
