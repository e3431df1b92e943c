// target: opengl
in vec2 uv;
out vec4 color;
void main() {
    color = uv.xyxy;
}
// ---- error
error: `in` or `out` outside a parameter list needs `#version 130`
 --> missing-version-in-opengl.frag:2:1
  |
2 | in vec2 uv;
  | ^^^^^^^^^^^
  |
  = note: the file has no `#version` line, so it is GLSL 1.10

