#version 450
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_terminate_invocation : require
layout(location = 0) in float alpha;
layout(location = 0) out float color;
void main() {
    if (alpha < 0.0) terminateInvocation;
    if (alpha < 0.5) demote;
    color = helperInvocationEXT() || gl_HelperInvocation ? 0.0 : dFdx(alpha);
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability DemoteToHelperInvocation
OpExtension "SPV_EXT_demote_to_helper_invocation"
OpExtension "SPV_KHR_terminate_invocation"
; Version: 1.6
OpCapability Shader
OpCapability DemoteToHelperInvocation
