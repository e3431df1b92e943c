// Every invocation divides, so the preshader may.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Always { int count, total; };
void main() { color = point * float(total / count); }
// ----
// reads bytes 0 to 8 of `Always`: Uniform, set 0, binding 0
// writes bytes 0 to 16 of `PreshaderResults_frag`: Uniform, set 0, binding 9
#version 450

layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Always {
    int count;
    int total;
};

layout(std140, set = 0, binding = 9) uniform PreshaderResults_frag {
    layout(offset = 0) uvec4 preshaded_frag[1];
};

void main() {
    color = point * uintBitsToFloat(preshaded_frag[0]).x;
}
