#version 450
#extension GL_ARB_shader_draw_parameters : require
#extension GL_ARB_shader_viewport_layer_array : require
void main() {
    gl_Position = vec4(gl_BaseVertexARB, gl_BaseInstanceARB, gl_VertexIndex, 1.0);
    gl_Layer = gl_DrawIDARB;
    gl_ViewportIndex = gl_InstanceIndex;
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability DrawParameters
OpCapability ShaderViewportIndexLayerEXT
OpExtension "SPV_KHR_shader_draw_parameters"
OpExtension "SPV_EXT_shader_viewport_index_layer"
; Version: 1.6
OpCapability Shader
OpCapability ShaderLayer
OpCapability ShaderViewportIndex
OpCapability DrawParameters
