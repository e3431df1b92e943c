// limit: 80
// The position comes first, though the colour would gain more.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Camera { mat4 projection, view; };
void main() {
    color = tan(view[0]) * point + tan(view[1]) * point.yzwx + cos(point + atan(view[2]));
    gl_Position = projection * view * point;
}
