// shader: vert
#version 440
struct Light { vec3 color; float falloff[2]; };
layout(location = 4) uniform Light lights[2];
uniform ivec2 grid[2][2] = {{{1, 2}, {3, 4}}, {{5, 6}, {7, -8}}};
uniform Light sun = Light(vec3(1.0, 0.5, 1.0 / 0.0), float[](2.0, 3.0));
layout(location = 1) in mat2 turn;
layout(location = 2) out Surface { Light light; layout(location = 9, component = 1) float depth; vec2 uv; } surface;
void main() { gl_Position = vec4(gl_VertexID); }
// shader: frag
#version 440
layout(binding = 3) uniform sampler2D maps[2][2];
uniform samplerCube sky;
layout(binding = 1, offset = 8) uniform atomic_uint hits[2];
layout(r32ui, binding = 2) uniform uimage2D counts;
layout(location = 0, index = 1) out vec4 blend;
void main() { blend = gl_FragCoord; }
// ----
frag
  inputs: "gl_FragCoord" built_in="gl_FragCoord" type="vec4"
  outputs: "blend" index=1 location=0 type="vec4"
  uniforms: "maps[0]" array_length=2 binding=3 initializer=[3,4] type="sampler2D"
  uniforms: "maps[1]" array_length=2 binding=5 initializer=[5,6] type="sampler2D"
  uniforms: "sky" binding=0 type="samplerCube"
  uniforms: "hits" array_length=2 binding=1 offset=8 type="atomic_uint"
  uniforms: "counts" binding=2 format="r32ui" initializer=[2] type="uimage2D"
vert
  inputs: "turn" location=1 type="mat2"
  inputs: "gl_VertexID" built_in="gl_VertexID" type="int"
  outputs: "Surface.light.color" location=2 type="vec3"
  outputs: "Surface.light.falloff" array_length=2 location=3 type="float"
  outputs: "Surface.depth" component=1 location=9 type="float"
  outputs: "Surface.uv" location=10 type="vec2"
  outputs: "gl_Position" built_in="gl_Position" type="vec4"
  uniforms: "lights[0].color" location=4 type="vec3"
  uniforms: "lights[0].falloff" array_length=2 location=5 type="float"
  uniforms: "lights[1].color" location=7 type="vec3"
  uniforms: "lights[1].falloff" array_length=2 location=8 type="float"
  uniforms: "grid[0]" array_length=2 initializer=[1,2,3,4] location=0 type="ivec2"
  uniforms: "grid[1]" array_length=2 initializer=[5,6,7,-8] location=2 type="ivec2"
  uniforms: "sun.color" initializer=[1.0,0.5,"inf"] location=10 type="vec3"
  uniforms: "sun.falloff" array_length=2 initializer=[2.0,3.0] location=11 type="float"
