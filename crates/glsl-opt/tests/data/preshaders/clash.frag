// The results need a binding of their own.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 9) uniform sampler2D picture;
void main() { color = point; }
// ---- error
