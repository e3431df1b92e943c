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
// ----
#version 450

layout(triangles) in;
layout(points, max_vertices = 2) out;

uniform int n;

out Block {
    float a;
    ivec2 b;
};

void emit() {
    EmitVertex();
    a = 0.0;
    b = ivec2(0);
    gl_Position = vec4(0.0);
}

void main() {
    a = 0.0;
    b = ivec2(0);
    gl_Position = vec4(0.0);
    a = 1.0;
    gl_Position = gl_in[clamp(n, 0, 2)].gl_Position;
    emit();
    emit();
}
