// The CPU knows neither specialization constants nor buffers.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(constant_id = 0) const float GAMMA = 2.2;
layout(binding = 0) uniform Material { vec4 tint; };
layout(binding = 1) readonly buffer Scene { vec4 ambient; };
void main() { color = point * pow(sqrt(tint), vec4(GAMMA)) + exp(ambient); }
