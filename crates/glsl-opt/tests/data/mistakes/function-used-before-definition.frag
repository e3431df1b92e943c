#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(shade(uv.x));
}
float shade(float x) { return x; }
// ---- error
error: unknown function `shade`
 --> function-used-before-definition.frag:5:18
  |
5 |     color = vec4(shade(uv.x));
  |                  ^^^^^
  |
 ::: function-used-before-definition.frag:7:7
  |
7 | float shade(float x) { return x; }
  |       ----- declared here, after its use
  |
  = note: move the function up, or declare a prototype

