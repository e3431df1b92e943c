#version 450
// target: vulkan1.3
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_maximal_reconvergence : require
#extension GL_EXT_shader_image_int64 : require
#extension GL_EXT_subgroup_uniform_control_flow : require
#extension GL_KHR_compute_shader_derivatives : require
// row: derivative_group_linearKHR derivative_group_quadsKHR: layout($WORD) in; void main() {}
// row: maximally_reconverges subgroup_uniform_control_flow: void main() [[$WORD]] {}
// row: descriptor_stride: layout(descriptor_heap, $WORD = 64) buffer B { int b; } heap[]; void main() { heap[1].b = 1; }
// row: r64i: layout(binding = 0, $WORD) uniform i64image2D image; shared ivec2 size; void main() { size = imageSize(image); }
// row: r64ui: layout(binding = 0, $WORD) uniform u64image2D image; shared ivec2 size; void main() { size = imageSize(image); }
layout(local_size_x = 2, local_size_y = 2) in;
$ROW
// ----
layout($WORD) in; void main() {}
  derivative_group_linearKHR: OpCapability ComputeDerivativeGroupLinearKHR; OpExecutionMode %main DerivativeGroupLinearKHR | layout(local_size_x = 2, local_size_y = 2, derivative_group_linearKHR) in; | -
  derivative_group_quadsKHR: OpCapability ComputeDerivativeGroupQuadsKHR; OpExecutionMode %main DerivativeGroupQuadsKHR | layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsKHR) in; | -
void main() [[$WORD]] {}
  maximally_reconverges: OpExecutionMode %main MaximallyReconvergesKHR | layout(local_size_x = 2, local_size_y = 2) in; | -
  subgroup_uniform_control_flow: OpExecutionMode %main SubgroupUniformControlFlowKHR | layout(local_size_x = 2, local_size_y = 2) in; | -
layout(descriptor_heap, $WORD = 64) buffer B { int b; } heap[]; void main() { heap[1].b = 1; }
  descriptor_stride: OpCapability UntypedPointersKHR; OpCapability DescriptorHeapEXT; OpDecorate %B Block; OpMemberDecorate %B 0 Offset 0; OpDecorateId %3 ArrayStrideIdEXT %uint_64; OpDecorate %resource_heap BuiltIn ResourceHeapEXT | layout(local_size_x = 2, local_size_y = 2) in;; layout(std430, descriptor_heap, descriptor_stride = 64) buffer B {; int b;; } heap[]; | -
layout(binding = 0, $WORD) uniform i64image2D image; shared ivec2 size; void main() { size = imageSize(image); }
  r64i: OpCapability Int64; OpCapability ImageQuery; OpCapability Int64ImageEXT; OpDecorate %image DescriptorSet 0; OpDecorate %image Binding 0; OpTypeImage %int64 2D 0 0 0 2 R64i | layout(local_size_x = 2, local_size_y = 2) in;; layout(r64i, binding = 0) uniform i64image2D image;; shared ivec2 size; | -
layout(binding = 0, $WORD) uniform u64image2D image; shared ivec2 size; void main() { size = imageSize(image); }
  r64ui: OpCapability Int64; OpCapability ImageQuery; OpCapability Int64ImageEXT; OpDecorate %image DescriptorSet 0; OpDecorate %image Binding 0; OpTypeImage %uint64 2D 0 0 0 2 R64ui | layout(local_size_x = 2, local_size_y = 2) in;; layout(r64ui, binding = 0) uniform u64image2D image;; shared ivec2 size; | -
