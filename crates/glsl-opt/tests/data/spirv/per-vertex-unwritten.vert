#version 450
// A block that is declared again is there for the next stage, though nothing writes it.
out gl_PerVertex { vec4 gl_Position; };
void main() {}
