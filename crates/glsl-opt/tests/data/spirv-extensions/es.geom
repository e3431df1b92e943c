#version 310 es
#extension GL_EXT_geometry_shader : require
#extension GL_EXT_shader_io_blocks : require
layout(lines) in;
layout(line_strip, max_vertices = 2) out;
layout(location = 0) in Corner { mediump vec4 color; } corners[];
layout(location = 0) out Shade { mediump vec4 color; flat int end; } shade;
void main() {
    for (int i = 0; i < 2; i++) {
        gl_Position = gl_in[i].gl_Position;
        shade.color = corners[i].color;
        shade.end = gl_PrimitiveIDIn + i;
        EmitVertex();
    }
    EndPrimitive();
}
// ----
; Version: 1.0
OpCapability Geometry
; Version: 1.6
OpCapability Geometry
