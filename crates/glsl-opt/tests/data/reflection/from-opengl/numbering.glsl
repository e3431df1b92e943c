// Bindings and usual locations that are taken, and initializers.
// show: reflection
// shader: vert
#version 430 compatibility
layout(binding = 0) uniform sampler2D heights;
layout(binding = 0) uniform Camera { mat4 view; };
layout(location = 7) uniform vec2 scale = vec2(2, 3);
layout(location = 2) in vec4 tangent;
layout(location = 9) out vec4 own;
void main() { gl_Position = gl_Vertex + tangent; gl_TexCoord[1].xyz = gl_Normal; own = vec4(0); }
// shader: frag
#version 430 compatibility
uniform bool lit;
uniform vec2 scale;
layout(binding = 2) uniform sampler2D maps[2];
layout(binding = 0) uniform sampler2D heights;
layout(location = 9) in vec4 own;
void main() { gl_FragData[0] = gl_TexCoord[1] + own; }
// ----
frag
  blocks: "DefaultUniforms" binding=1 kind="uniform" set=0 size=16
    members: "scale" initializer=[2.0,3.0] offset=0 type="vec2"
    members: "lit" offset=8 type="bool"
  inputs: "own" location=9 type="vec4"
  inputs: "gl_TexCoord" array_length=2 location=0 type="vec4"
  outputs: "gl_FragData" array_length=1 location=0 type="vec4"
  uniforms: "maps" array_length=2 binding=2 initializer=[2,3] set=0 type="sampler2D"
  uniforms: "heights" binding=0 initializer=[0] set=0 type="sampler2D"
vert
  blocks: "DefaultUniforms" binding=1 kind="uniform" set=0 size=16
    members: "scale" initializer=[2.0,3.0] offset=0 type="vec2"
  blocks: "Camera" binding=3 kind="uniform" set=0 size=64
    members: "view" matrix_stride=16 offset=0 type="mat4"
  inputs: "tangent" location=2 type="vec4"
  inputs: "gl_Vertex" location=0 type="vec4"
  inputs: "gl_Normal" location=1 type="vec3"
  outputs: "own" location=9 type="vec4"
  outputs: "gl_Position" built_in="gl_Position" type="vec4"
  outputs: "gl_TexCoord" array_length=2 location=0 type="vec4"
  uniforms: "heights" binding=0 initializer=[0] set=0 type="sampler2D"
