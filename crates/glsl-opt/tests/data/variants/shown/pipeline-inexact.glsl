// program: ES demands an exact match
// option: from-opengl
// option: separable
// state: default
// shader: vert
#version 310 es
uniform highp vec4 tint;
out vec4 a, b;
void main() { a = b = tint; }
// program: its fragment stage
// option: from-opengl
// option: separable
// shader: frag
#version 310 es
uniform highp vec2 tint;
in mediump vec4 a;
layout(location = 3) in highp vec4 c;
out highp vec4 color;
void main() { color = a; }
// ---- error
error: input `c` is read, but the vertex shader has no output at its location
  --> pipeline-inexact.glsl.frag:17:36
   |
17 | layout(location = 3) in highp vec4 c;
   |                                    ^

error: input `a` differs from the vertex shader's output in its precision
  --> pipeline-inexact.glsl.frag:16:17
   |
16 | in mediump vec4 a;
   |                 ^

error: output `b` has no input in the fragment shader
 --> pipeline-inexact.glsl.vert:8:13
  |
8 | out vec4 a, b;
  |             ^
