// registers: TGSI
// shader: vert
#version 130
struct Light { vec3 color; sampler2D shadow; };
uniform Light lights[2];
uniform float weights[4] = float[](1.0, 2.0, 3.0, 4.0);
out vec3 shade;
void main() {
    gl_Position = ftransform();
    shade = lights[1].color * weights[gl_VertexID] * textureLod(lights[1].shadow, vec2(0), 0.0).x;
}
// shader: frag
#version 130
in vec3 shade;
void main() { gl_FragColor = shade.xyzz; }
// ----
frag
  inputs: "shade" location=0 register=0 semantic="GENERIC[0]" type="vec3"
  outputs: "gl_FragColor" built_in="gl_FragColor" register=0 semantic="COLOR" type="vec4"
vert
  inputs: "gl_Vertex" built_in="gl_Vertex" register=0 type="vec4"
  outputs: "shade" location=0 register=1 semantic="GENERIC[0]" type="vec3"
  outputs: "gl_Position" built_in="gl_Position" register=0 semantic="POSITION" type="vec4"
  uniforms: "lights[0].color" location=0 register=0 type="vec3"
  uniforms: "lights[0].shadow" location=1 register=0 type="sampler2D"
  uniforms: "lights[1].color" location=2 register=2 type="vec3"
  uniforms: "lights[1].shadow" location=3 register=1 type="sampler2D"
  uniforms: "weights" array_length=4 initializer=[1.0,2.0,3.0,4.0] location=4 register=4 type="float"
  uniforms: "gl_ModelViewProjectionMatrix" register=8 type="mat4"
