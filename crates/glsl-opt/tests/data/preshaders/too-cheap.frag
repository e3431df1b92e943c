// One product is not worth another buffer.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Material { float gain, scale; };
void main() { color = point * (gain * scale); }
// ----
#version 450

layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Material {
    float gain;
    float scale;
};

void main() {
    color = point * (gain * scale);
}
