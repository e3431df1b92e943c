// program: a program may not lie between the stages of another
// option: separable
// state: default
// shader: vert
#version 410
void main() {}
// shader: frag
#version 410
void main() {}
// program: the one between
// option: separable
// shader: geom
#version 410
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {}
// ---- error
error: one program's geometry shader lies among the stages of another
