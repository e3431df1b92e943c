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
