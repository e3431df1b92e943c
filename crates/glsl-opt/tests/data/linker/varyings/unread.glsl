// program: unread outputs and components go, back through every stage, but a captured one stays
// option: capture age
// shader: vert
#version 150
in vec4 position;
out vec4 passed;
out float wasted;
void main() { passed = position * 2.0; wasted = sin(position.x); }
// shader: geom
#version 150
layout(points) in;
layout(points, max_vertices = 1) out;
in vec4 passed[];
in float wasted[];
out vec4 tint;
out float unread, age;
void main() { tint = vec4(passed[0].xy, cos(wasted[0]), 0); unread = wasted[0]; age = 3.0; EmitVertex(); }
// shader: frag
#version 150
in vec4 tint;
in float unread;
out vec2 color;
void main() { color = tint.xy; }
