#version 310 es
#extension GL_EXT_tessellation_shader : require
layout(quads, fractional_odd_spacing, cw) in;
layout(location = 0) patch in float height;
void main() {
    gl_Position = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x) + height * gl_TessLevelInner[0];
}
// ----
; Version: 1.0
OpCapability Tessellation
; Version: 1.6
OpCapability Tessellation
