#version 450
#extension GL_EXT_debug_printf : require
layout(location = 0) in vec4 position;
void main() {
    debugPrintfEXT("vertex %d is at \"%v4f\"\n", gl_VertexIndex, position);
    gl_Position = position;
}
// ----
; Version: 1.0
OpCapability Shader
OpExtension "SPV_KHR_non_semantic_info"
; Version: 1.6
OpCapability Shader
