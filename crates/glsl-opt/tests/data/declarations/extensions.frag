#version 450
// target: vulkan1.3
#extension GL_AMD_shader_early_and_late_fragment_tests : require
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_ARB_post_depth_coverage : require
#extension GL_ARB_shader_stencil_export : require
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_EXT_mesh_shader : require
#extension GL_EXT_shader_quad_control : require
// row: early_and_late_fragment_tests_amd post_depth_coverage full_quads quad_derivatives: layout($WORD) in;
// row: pixel_interlock_ordered pixel_interlock_unordered: layout($WORD) in;
// row: sample_interlock_ordered sample_interlock_unordered: layout($WORD) in;
// row: stencil_ref_greater_back_amd stencil_ref_less_back_amd stencil_ref_unchanged_back_amd: layout($WORD) out int gl_FragStencilRefARB;
// row: stencil_ref_greater_front_amd stencil_ref_less_front_amd stencil_ref_unchanged_front_amd: layout($WORD) out int gl_FragStencilRefARB;
// row: __explicitInterpAMD perprimitiveEXT pervertexEXT: layout(location = 0) $WORD in float v[3];
$ROW
void main() { gl_FragStencilRefARB = 1; }
// ----
layout($WORD) in;
  early_and_late_fragment_tests_amd: OpExecutionMode %main EarlyAndLateFragmentTestsAMD | layout(early_and_late_fragment_tests_amd) in; | -
  post_depth_coverage: OpCapability SampleMaskPostDepthCoverage; OpExecutionMode %main EarlyFragmentTests; OpExecutionMode %main PostDepthCoverage | layout(early_fragment_tests, post_depth_coverage) in; | -
  full_quads: OpCapability QuadControlKHR; OpExecutionMode %main RequireFullQuadsKHR | layout(full_quads) in; | -
  quad_derivatives: OpCapability QuadControlKHR; OpExecutionMode %main QuadDerivativesKHR | layout(quad_derivatives) in; | -
  pixel_interlock_ordered: OpCapability FragmentShaderPixelInterlockEXT; OpExecutionMode %main PixelInterlockOrderedEXT | layout(pixel_interlock_ordered) in; | -
  pixel_interlock_unordered: OpCapability FragmentShaderPixelInterlockEXT; OpExecutionMode %main PixelInterlockUnorderedEXT | layout(pixel_interlock_unordered) in; | -
  sample_interlock_ordered: OpCapability FragmentShaderSampleInterlockEXT; OpExecutionMode %main SampleInterlockOrderedEXT | layout(sample_interlock_ordered) in; | -
  sample_interlock_unordered: OpCapability FragmentShaderSampleInterlockEXT; OpExecutionMode %main SampleInterlockUnorderedEXT | layout(sample_interlock_unordered) in; | -
layout($WORD) out int gl_FragStencilRefARB;
  stencil_ref_greater_back_amd: OpExecutionMode %main StencilRefGreaterBackAMD | layout(stencil_ref_greater_back_amd) out int gl_FragStencilRefARB; | -
  stencil_ref_less_back_amd: OpExecutionMode %main StencilRefLessBackAMD | layout(stencil_ref_less_back_amd) out int gl_FragStencilRefARB; | -
  stencil_ref_unchanged_back_amd: OpExecutionMode %main StencilRefUnchangedBackAMD | layout(stencil_ref_unchanged_back_amd) out int gl_FragStencilRefARB; | -
  stencil_ref_greater_front_amd: OpExecutionMode %main StencilRefGreaterFrontAMD | layout(stencil_ref_greater_front_amd) out int gl_FragStencilRefARB; | -
  stencil_ref_less_front_amd: OpExecutionMode %main StencilRefLessFrontAMD | layout(stencil_ref_less_front_amd) out int gl_FragStencilRefARB; | -
  stencil_ref_unchanged_front_amd: OpExecutionMode %main StencilRefUnchangedFrontAMD | layout(stencil_ref_unchanged_front_amd) out int gl_FragStencilRefARB; | -
layout(location = 0) $WORD in float v[3];
  __explicitInterpAMD: OpDecorate %v Location 0; OpDecorate %v ExplicitInterpAMD | layout(location = 0) __explicitInterpAMD in float v[3]; | -
  perprimitiveEXT: OpCapability MeshShadingEXT; OpDecorate %v Location 0; OpDecorate %v PerPrimitiveEXT | layout(location = 0) perprimitiveEXT in float v[3]; | -
  pervertexEXT: OpCapability FragmentBarycentricKHR; OpDecorate %v Location 0; OpDecorate %v PerVertexKHR | layout(location = 0) pervertexEXT in float v[3]; | -
