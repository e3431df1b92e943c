// fix-ups: window
// base instance: yes
// shader: vert
#version 400
out float depth;
void main() { gl_Position = vec4(gl_VertexID, gl_InstanceID, 0, 1); depth = 0.0; }
// shader: frag
#version 400
layout(pixel_center_integer) in vec4 gl_FragCoord;
in float depth;
out vec4 color;
void main() { color = gl_FragCoord + dFdy(depth) + dFdx(depth) + interpolateAtOffset(depth, gl_SamplePosition); }
