// The results need a binding of their own.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 9) uniform sampler2D picture;
void main() { color = point; }
// ---- error
error: `picture` has set 0 and binding 9, which are to be the preshader's
 --> clash.frag:5:39
  |
5 | layout(binding = 9) uniform sampler2D picture;
  |                                       ^^^^^^^
