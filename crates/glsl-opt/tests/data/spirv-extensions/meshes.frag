#version 450
// target: vulkan1.3
#extension GL_EXT_mesh_shader : require
layout(location = 1) perprimitiveEXT in Face { flat uint material; } face;
layout(location = 0) out uint material;
void main() { material = face.material + gl_PrimitiveID; }
// ----
; Version: 1.6
OpCapability Shader
OpCapability Geometry
OpCapability MeshShadingEXT
OpExtension "SPV_EXT_mesh_shader"
; Version: 1.6
OpCapability Shader
OpCapability Geometry
OpCapability MeshShadingEXT
OpExtension "SPV_EXT_mesh_shader"
