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
// ----
// reads bytes 0 to 128 of `Camera`: Uniform, set 0, binding 0
// writes bytes 0 to 80 of `PreshaderResults_vert`: Uniform, set 0, binding 9
#version 450

layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Camera {
    mat4 projection;
    mat4 view;
};

layout(std140, set = 0, binding = 9) uniform PreshaderResults_vert {
    layout(offset = 0) uvec4 preshaded_vert[5];
};

void main() {
    color = cos(point + uintBitsToFloat(preshaded_vert[4])) + point * tan(view[0]) + tan(view[1]) * point.yzwx;
    gl_Position = mat4(uintBitsToFloat(preshaded_vert[3]), uintBitsToFloat(preshaded_vert[2]),
            uintBitsToFloat(preshaded_vert[1]), uintBitsToFloat(preshaded_vert[0])) * point;
}
