// optimize: yes
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int count; float values[]; };
void main() {
    [[dont_unroll, dependency_length(2 + 1)]] for (int i = 3; i < count; i++) values[i] = values[i - 3];
    [[dependency_infinite]] for (int i = 0; i < count; i++) values[i] = 0.0;
}
// ----
#version 450
#extension GL_EXT_control_flow_attributes : enable

layout(local_size_x = 1) in;

layout(std430, binding = 0) buffer Data {
    int count;
    float values[];
};

void main() {
    [[dont_unroll, dependency_length(3)]] for (int i = 3; i < count; i++) {
        values[i] = values[i - 3];
    }
    [[dependency_infinite]] for (int i = 0; i < count; i++) {
        values[i] = 0.0;
    }
}
