#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Scene { float time; };
void main() {
    time += 1.0;
}
// ---- error
error: a uniform cannot be written
 --> assignment-to-uniform.frag:6:5
  |
6 |     time += 1.0;
  |     ^^^^
  |
 ::: assignment-to-uniform.frag:4:43
  |
4 | layout(binding = 0) uniform Scene { float time; };
  |                                           ---- declared here
  |
  = note: to change the value, copy it to a variable

