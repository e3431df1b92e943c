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
