#version 330
// target: opengl
#extension GL_ARB_gpu_shader5 : require
layout(points, invocations = 2) in;
layout(points, max_vertices = 1) out;
layout(stream = 1) out int id;
void main() {
    id = gl_InvocationID;
    EmitStreamVertex(1);
    EndStreamPrimitive(1);
}
