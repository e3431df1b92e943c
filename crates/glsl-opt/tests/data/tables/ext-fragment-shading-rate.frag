#version 310 es
// refused by: TGSI
#extension GL_EXT_fragment_shading_rate : require
layout(location = 0) out highp int rate;
void main() { rate = gl_ShadingRateEXT; }
