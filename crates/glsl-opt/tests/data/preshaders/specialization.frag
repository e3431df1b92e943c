// The CPU knows neither specialization constants nor buffers.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(constant_id = 0) const float GAMMA = 2.2;
layout(binding = 0) uniform Material { vec4 tint; };
layout(binding = 1) readonly buffer Scene { vec4 ambient; };
void main() { color = point * pow(sqrt(tint), vec4(GAMMA)) + exp(ambient); }
// ----
// reads bytes 0 to 16 of `Material`: Uniform, set 0, binding 0
// writes bytes 0 to 16 of `PreshaderResults_frag`: Uniform, set 0, binding 9
#version 450

layout(constant_id = 0) const float GAMMA = 2.2;
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Material {
    vec4 tint;
};

layout(std430, binding = 1) readonly buffer Scene {
    vec4 ambient;
};

layout(std140, set = 0, binding = 9) uniform PreshaderResults_frag {
    layout(offset = 0) uvec4 preshaded_frag[1];
};

void main() {
    color = point * pow(uintBitsToFloat(preshaded_frag[0]), vec4(GAMMA)) + exp(ambient);
}
