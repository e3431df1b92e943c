#version 330
// target: opengl
#extension GL_ARB_shading_language_packing : require
in vec4 v;
out vec4 color;
void main() {
    color = unpackUnorm4x8(packUnorm4x8(floor(v))) + unpackSnorm4x8(packSnorm4x8(ceil(v)));
    color.xy += unpackUnorm2x16(packUnorm2x16(floor(v.xy))) + unpackSnorm2x16(packSnorm2x16(ceil(v.xy)));
    color.zw += unpackHalf2x16(packHalf2x16(v.zw));
}
