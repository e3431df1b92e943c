#version 140
// api: gl3.3-compat
// needs the api: 1.40 is otherwise of the core profile
void main() { gl_Position = gl_Vertex; }
