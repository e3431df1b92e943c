// program: what the fragment shader does not read goes, for vertices and for primitives
// option: vulkan
// shader: task
#version 450
#extension GL_EXT_mesh_shader : require
taskPayloadSharedEXT float size;
void main() { size = float(gl_WorkGroupID.x); EmitMeshTasksEXT(1, 1, 1); }
// shader: mesh
#version 450
#extension GL_EXT_mesh_shader : require
layout(points, max_vertices = 1, max_primitives = 1) out;
taskPayloadSharedEXT float size;
layout(location = 0) out float read[];
layout(location = 1) out float unread[];
layout(location = 2) perprimitiveEXT out float shade[];
layout(location = 3) perprimitiveEXT out float hidden[];
void main() {
    SetMeshOutputsEXT(1, 1);
    read[0] = size;
    unread[0] = sqrt(size);
    shade[0] = 0.5;
    hidden[0] = exp(size);
}
// shader: frag
#version 450
#extension GL_EXT_mesh_shader : require
layout(location = 0) in float read;
layout(location = 2) perprimitiveEXT in float shade;
layout(location = 0) out float color;
void main() { color = read * shade; }
// ----
(glsl-ir 1)
(stage task)
(language 450 vulkan "GL_EXT_mesh_shader")
(task_payload float size)
(input uvec3 gl_WorkGroupID built_in highp)
(function main ()
  (assign size (highp convert float (highp swizzle gl_WorkGroupID x)))
  (intrinsic EmitMeshTasksEXT 1u 1u 1u))
(glsl-ir 1)
(stage mesh)
(language 450 vulkan "GL_EXT_mesh_shader")
(modes (output_primitive points) (output_vertices 1) (output_primitives 1))
(task_payload float size)
(output (array float 1) read (location 0))
(output (array float 1) shade (location 2) per_primitive)
(function main ()
  (intrinsic SetMeshOutputsEXT 1u 1u)
  (assign (element read 0) size)
  (assign (element shade 0) 0.5))
(glsl-ir 1)
(stage frag)
(language 450 vulkan "GL_EXT_mesh_shader")
(input float read (location 0))
(input float shade (location 2) per_primitive)
(output float color (location 0))
(function main () (assign color (mul read shade)))
