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
