#version 450

layout(location = 0) out float number;

void main() {
    number = float(gl_VertexIndex + 3);
    gl_Position = vec4(-1.0, -1.0, 0.0, 1.0);
}
