// Every invocation divides, so the preshader may.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Always { int count, total; };
void main() { color = point * float(total / count); }
