#version 450
// target: vulkan1.3
#extension GL_EXT_null_initializer : require
layout(local_size_x = 1) in;
layout(constant_id = 0) const int COUNT = 3;
struct Pair { float first; ivec2 second; };
shared Pair pairs[COUNT] = {};
layout(binding = 0) buffer Data { int at; float result; };
void main() {
    for (int i = 0; i < 2; i++) {
        float sums[COUNT] = {};
        Pair pair = {};
        sums[at & 1] += 1.0;
        pair.first += sums[0];
        result += pair.first + pairs[i].first;
    }
}
// ----
; Version: 1.6
OpCapability Shader
; Version: 1.6
OpCapability Shader
