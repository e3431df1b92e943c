// target: opengl
#version 120
void main() {
    gl_Position = gl_Vertex; //~ error: SPIR-V 1.0 for OpenGL has no `gl_Vertex`
}
