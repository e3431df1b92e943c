// strict: only the work on integers moves.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Material { vec4 tint; ivec4 size; };
void main() { color = point * exp(tint) + vec4(size / 3 * size.yzwx); }
