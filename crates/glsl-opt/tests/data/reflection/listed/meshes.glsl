// shader: task
#version 450
#extension GL_EXT_mesh_shader : require
layout(local_size_x = 8) in;
taskPayloadSharedEXT uint chosen[8];
void main() { chosen[gl_LocalInvocationIndex] = 1u; EmitMeshTasksEXT(8, 1, 1); }
// shader: mesh
#version 450
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
taskPayloadSharedEXT uint chosen[8];
layout(location = 0) perprimitiveEXT out uint material[];
void main() { SetMeshOutputsEXT(3, 1); material[0] = chosen[gl_WorkGroupID.x]; }
// ----
mesh mesh={"max_primitives":1,"max_vertices":3,"primitive":"triangles"} workgroup_size=[1,1,1]
  inputs: "gl_WorkGroupID" built_in="gl_WorkGroupID" type="uvec3"
  outputs: "material" location=0 per_primitive=true type="uint"
  payloads: "chosen" kind="taskPayloadSharedEXT" size=32 type="uint[8]"
task workgroup_size=[8,1,1]
  inputs: "gl_LocalInvocationIndex" built_in="gl_LocalInvocationIndex" type="uint"
  payloads: "chosen" kind="taskPayloadSharedEXT" size=32 type="uint[8]"
