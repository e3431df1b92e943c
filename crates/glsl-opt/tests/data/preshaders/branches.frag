// A branch on a uniform moves with its values. What a loop changes stays.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Material { vec3 tint; bool is_linear; float rounds; };
void main() {
    vec3 shade = tint;
    if (!is_linear) shade = pow(tint, vec3(2.2)) + log(tint);
    float sum = sqrt(rounds);
    for (float at = 0.0; at < rounds; at++) sum = sin(sum) * cos(tint.x);
    color = vec4(shade, sum) * point;
}
// ----
// reads bytes 0 to 20 of `Material`: Uniform, set 0, binding 0
// writes bytes 0 to 32 of `PreshaderResults_frag`: Uniform, set 0, binding 9
#version 450

layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Material {
    vec3 tint;
    bool is_linear;
    float rounds;
};

layout(std140, set = 0, binding = 9) uniform PreshaderResults_frag {
    layout(offset = 0) uvec4 preshaded_frag[2];
};

void main() {
    float sum = uintBitsToFloat(preshaded_frag[1]).x;
    vec4 t1 = uintBitsToFloat(preshaded_frag[0]);
    for (float at = 0.0; at < rounds; at += 1.0) {
        sum = sin(sum) * t1.x;
    }
    color = vec4(t1.yzw, sum) * point;
}
