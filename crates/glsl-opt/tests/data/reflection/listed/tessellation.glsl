// shader: vert
#version 410
out vec2 uv;
void main() { uv = vec2(0); gl_Position = vec4(0); }
// shader: tesc
#version 410
layout(vertices = 3) out;
in vec2 uv[];
patch out float edges[2];
void main() { gl_out[gl_InvocationID].gl_Position = gl_in[0].gl_Position; edges[0] = uv[0].x; }
// shader: tese
#version 410
layout(triangles) in;
void main() { gl_Position = vec4(0); }
// ----
tesc
  inputs: "uv" location=0 per_vertex=true type="vec2"
  inputs: "gl_InvocationID" built_in="gl_InvocationID" type="int"
  inputs: "gl_Position" built_in="gl_Position" per_vertex=true type="vec4"
  inputs: "gl_PointSize" built_in="gl_PointSize" per_vertex=true type="float"
  inputs: "gl_ClipDistance" array_length=1 built_in="gl_ClipDistance" per_vertex=true type="float"
  outputs: "edges" array_length=2 location=0 patch=true type="float"
  outputs: "gl_Position" built_in="gl_Position" per_vertex=true type="vec4"
  outputs: "gl_PointSize" built_in="gl_PointSize" per_vertex=true type="float"
  outputs: "gl_ClipDistance" array_length=1 built_in="gl_ClipDistance" per_vertex=true type="float"
tese
  outputs: "gl_Position" built_in="gl_Position" type="vec4"
vert
  outputs: "uv" location=0 type="vec2"
  outputs: "gl_Position" built_in="gl_Position" type="vec4"
