#version 450
// The qualifier of a prototype's result holds though the definition leaves it out.
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[4];
layout(location = 0) flat in int material;
layout(location = 0) out vec4 color;
nonuniformEXT int slot();
void main() { color = textureLod(maps[slot()], vec2(0.0), 0.0); }
int slot() { return material; }
