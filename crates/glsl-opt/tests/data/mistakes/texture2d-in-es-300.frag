// target: opengl
#version 300 es
precision mediump float;
in vec2 uv;
out vec4 color;
uniform sampler2D albedo;
void main() {
    color = texture2D(albedo, uv);
}
// ---- error
error: `texture2D` does not exist in GLSL ES 3.00
 --> texture2d-in-es-300.frag:8:13
  |
8 |     color = texture2D(albedo, uv);
  |             ^^^^^^^^^
  |
  = note: use `texture`

