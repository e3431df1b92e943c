// program: constants and copies are propagated
// shader: vert
#version 400
in vec2 uv;
out vec4 white;
out vec2 first, swapped;
void main() { white = vec4(1); first = uv * 2.0; swapped = first.yx; }
// shader: frag
#version 400
in vec4 white;
in vec2 first, swapped;
out vec4 color;
void main() { color = white * vec4(sin(first), cos(swapped)); }
