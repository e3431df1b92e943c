#version 450
layout(triangles) in;
layout(points, max_vertices = 2) out;
uniform int n;
out Block { float a; ivec2 b; };
void emit() { EmitVertex(); }
void main() {
    a = 1.0;
    gl_Position = gl_in[n].gl_Position;
    emit();
    emit();
}
