#version 450
layout(location = 0) in vec4 position;
layout(location = 1) in ivec3 attribute_picks;
layout(location = 0) flat out ivec3 picks;
void main() {
    gl_Position = position;
    picks = attribute_picks;
}
