#version 450
#extension GL_EXT_multiview : require
layout(push_constant) uniform Eyes { mat4 views[2]; };
layout(location = 0) in vec4 position;
void main() { gl_Position = views[gl_ViewIndex] * position; }
// ----
; Version: 1.0
OpCapability Shader
OpCapability MultiView
OpExtension "SPV_KHR_multiview"
; Version: 1.6
OpCapability Shader
OpCapability MultiView
