// program: a task shader needs a mesh shader
// option: vulkan
// shader: task
#version 450
#extension GL_EXT_mesh_shader : require
void main() { EmitMeshTasksEXT(1, 1, 1); }
// shader: frag
#version 450
void main() {} //~ error: only through a mesh shader

// program: a mesh shader takes the place of the vertex shader
// option: vulkan
// shader: vert
#version 450
void main() {}
// shader: mesh
#version 450
#extension GL_EXT_mesh_shader : require
layout(points, max_vertices = 1, max_primitives = 1) out;
void main() {} //~ error: does not link with

// program: payloads that differ
// option: vulkan
// shader: task
#version 450
#extension GL_EXT_mesh_shader : require
taskPayloadSharedEXT uint first;
void main() { first = 1u; EmitMeshTasksEXT(1, 1, 1); }
// shader: mesh
#version 450
#extension GL_EXT_mesh_shader : require
layout(points, max_vertices = 1, max_primitives = 1) out;
taskPayloadSharedEXT uvec2 first; //~ error: differs from the task shader's
void main() { SetMeshOutputsEXT(first.x, first.y); }

// program: only one side is for each primitive
// option: vulkan
// shader: mesh
#version 450
#extension GL_EXT_mesh_shader : require
layout(points, max_vertices = 1, max_primitives = 1) out;
layout(location = 0) perprimitiveEXT out float shade[];
void main() { shade[0] = 1.0; }
// shader: frag
#version 450
layout(location = 0) in float shade; //~ error: `perprimitiveEXT`
layout(location = 0) out float color;
void main() { color = shade; }
