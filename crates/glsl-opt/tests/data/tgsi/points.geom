#version 150
layout(points) in;
layout(line_strip, max_vertices = 2) out;
in vec3 direction[];
out float along;
void main() {
    gl_Position = gl_in[0].gl_Position;
    along = 0.0;
    EmitVertex();
    gl_Position = gl_in[0].gl_Position + vec4(direction[0], 0.0);
    along = 1.0;
    EmitVertex();
}
