#version 450
#extension GL_EXT_mesh_shader : require
layout(location = 0) perprimitiveEXT in float shade; //~ error: which needs SPIR-V 1.4
void main() {}
