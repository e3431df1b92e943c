#version 400
layout(quads, fractional_odd_spacing, cw) in;
patch in float detail;
void main() { gl_Position = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x) * detail; }
