// The whole quad must have a coordinate, so its result is read before the branch.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Material { vec2 turn; };
layout(binding = 1) uniform sampler2D picture;
void main() {
    vec2 place = sin(turn);
    color = point;
    if (point.x > 0.0) color = texture(picture, place);
}
// ----
// reads bytes 0 to 8 of `Material`: Uniform, set 0, binding 0
// writes bytes 0 to 16 of `PreshaderResults_frag`: Uniform, set 0, binding 9
#version 450

layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Material {
    vec2 turn;
};

layout(binding = 1) uniform sampler2D picture;

layout(std140, set = 0, binding = 9) uniform PreshaderResults_frag {
    layout(offset = 0) uvec4 preshaded_frag[1];
};

void main() {
    vec4 t1 = uintBitsToFloat(preshaded_frag[0]);
    vec4 t2;
    if (point.x > 0.0) {
        t2 = texture(picture, t1.xy);
    } else {
        t2 = point;
    }
    color = t2;
}
