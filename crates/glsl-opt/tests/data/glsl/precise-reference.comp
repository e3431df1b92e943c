#version 450
// optimize: yes
// target: vulkan1.1
// What is stored through a `precise` reference is precise.
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Sum { float value; };
layout(push_constant) uniform Push { Sum sum; float x, y; };
void main() {
    precise Sum exact = sum;
    exact.value = (x - y) + y;
}
// ----
#version 450
#extension GL_EXT_buffer_reference : enable

layout(local_size_x = 1) in;

layout(buffer_reference) buffer Sum;

layout(buffer_reference, buffer_reference_align = 16, std430) buffer Sum {
    float value;
};

layout(std430, push_constant) uniform Push {
    Sum sum;
    float x;
    float y;
};

void main() {
    precise float t1 = x - y + y;
    sum.value = t1;
}
