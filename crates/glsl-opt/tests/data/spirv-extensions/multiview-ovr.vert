#version 310 es
#extension GL_OVR_multiview2 : require
#extension GL_EXT_shader_non_constant_global_initializers : require
layout(num_views = 2) in;
layout(location = 0) in vec4 position;
vec4 shifted = position + float(gl_ViewID_OVR);
void main() { gl_Position = shifted; }
// ----
; Version: 1.0
OpCapability Shader
OpCapability MultiView
OpExtension "SPV_KHR_multiview"
; Version: 1.6
OpCapability Shader
OpCapability MultiView
