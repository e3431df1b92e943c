// program: types must match
// option: from-opengl
// option: separable
// state: default
// shader: vert
#version 410
uniform highp vec4 tint;
out vec4 a;
void main() { a = tint; }
// program: its fragment stage
// option: from-opengl
// option: separable
// shader: frag
#version 410
uniform highp vec2 tint;
in vec3 a;
out highp vec4 color;
void main() { color = a.xyzz; }
// ---- error
error: input `a` differs from the vertex shader's output in its type, `vec3` against `vec4`
  --> pipeline-types.glsl.frag:16:9
   |
16 | in vec3 a;
   |         ^
