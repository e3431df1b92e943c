// `precise` on a member holds behind a reference too, and for that member alone.
// optimize:
#version 450
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Sums { precise vec2 errors[2]; float loose; };
layout(binding = 0) buffer Bound { precise float error; float loose; } bound;
layout(push_constant) uniform Arguments { Sums sums; float a, b, c; };
void main() {
    sums.errors[1].y = (a - b) + b;
    sums.loose = (b - c) + c;
    bound.error = (c - a) + a;
    bound.loose = (a - c) + c;
}
// ----
#version 450
#extension GL_EXT_buffer_reference : enable

layout(local_size_x = 1) in;

layout(buffer_reference) buffer Sums;

layout(buffer_reference, buffer_reference_align = 16, std430) buffer Sums {
    precise vec2 errors[2];
    float loose;
};

layout(std430, binding = 0) buffer Bound {
    precise float error;
    float loose;
} bound;

layout(std430, push_constant) uniform Arguments {
    Sums sums;
    float a;
    float b;
    float c;
};

void main() {
    sums.errors[1].y = a - b + b;
    sums.loose = b;
    bound.error = c - a + a;
    bound.loose = a;
}
