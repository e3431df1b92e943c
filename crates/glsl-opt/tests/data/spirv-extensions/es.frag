#version 310 es
#extension GL_OES_shader_io_blocks : require
#extension GL_OES_shader_multisample_interpolation : require
precision mediump float;
layout(location = 0) in Shade { vec4 tint; } shade;
layout(location = 1) sample in vec4 exact;
layout(location = 0) out vec4 color;
void main() { color = interpolateAtOffset(shade.tint, vec2(0.25)) + interpolateAtSample(exact, 1).x; }
// ----
; Version: 1.0
OpCapability Shader
OpCapability SampleRateShading
OpCapability InterpolationFunction
; Version: 1.6
OpCapability Shader
OpCapability SampleRateShading
OpCapability InterpolationFunction
