// What reaches a `precise` variable through memory behind a reference is precise.
// optimize:
#version 450
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Scratch { float kept; };
layout(binding = 0) buffer Bound { float result; };
layout(push_constant) uniform Arguments { Scratch scratch; float a, b; };
void main() {
    scratch.kept = (a - b) + b;
    precise float sum = scratch.kept * 3.0;
    result = sum;
}
// ----
#version 450
#extension GL_EXT_buffer_reference : enable

layout(local_size_x = 1) in;

layout(buffer_reference) buffer Scratch;

layout(buffer_reference, buffer_reference_align = 16, std430) buffer Scratch {
    float kept;
};

layout(std430, binding = 0) buffer Bound {
    float result;
};

layout(std430, push_constant) uniform Arguments {
    Scratch scratch;
    float a;
    float b;
};

void main() {
    precise float t1 = a - b + b;
    scratch.kept = t1;
    precise float t2 = t1 * 3.0;
    result = t2;
}
