#version 450
// target: opengl
// row: invariant flat noperspective centroid sample: $WORD
// row: location: layout($WORD = 3)
// row: xfb_buffer: layout($WORD = 2, xfb_offset = 0)
// row: xfb_offset: layout($WORD = 8)
// row: xfb_stride: layout($WORD = 32, xfb_offset = 0)
layout(location = 0) $ROW out vec2 v;
void main() { v = vec2(1); }
// ----
$WORD
  invariant: OpDecorate %v Location 0; OpDecorate %v Invariant | layout(location = 0) invariant out vec2 v; | DCL OUT[0], GENERIC[0], INVARIANT
  flat: OpDecorate %v Location 0; OpDecorate %v Flat | layout(location = 0) flat out vec2 v; | DCL OUT[0], GENERIC[0]
  noperspective: OpDecorate %v Location 0; OpDecorate %v NoPerspective | layout(location = 0) noperspective out vec2 v; | DCL OUT[0], GENERIC[0]
  centroid: OpDecorate %v Location 0; OpDecorate %v Centroid | layout(location = 0) centroid out vec2 v; | DCL OUT[0], GENERIC[0]
  sample: OpCapability SampleRateShading; OpDecorate %v Location 0; OpDecorate %v Sample | layout(location = 0) sample out vec2 v; | DCL OUT[0], GENERIC[0]
layout($WORD = 3)
  location: OpDecorate %v Location 3 | layout(location = 3) out vec2 v; | DCL OUT[0], GENERIC[3]
layout($WORD = 2, xfb_offset = 0)
  xfb_buffer: OpCapability TransformFeedback; OpExecutionMode %main Xfb; OpDecorate %v Location 0; OpDecorate %v Offset 0; OpDecorate %v XfbBuffer 2; OpDecorate %v XfbStride 8 | layout(location = 0, xfb_buffer = 2, xfb_offset = 0) out vec2 v; | DCL OUT[0], GENERIC[0]
layout($WORD = 8)
  xfb_offset: OpCapability TransformFeedback; OpExecutionMode %main Xfb; OpDecorate %v Location 0; OpDecorate %v Offset 8; OpDecorate %v XfbBuffer 0; OpDecorate %v XfbStride 16 | layout(location = 0, xfb_buffer = 0, xfb_offset = 8) out vec2 v; | DCL OUT[0], GENERIC[0]
layout($WORD = 32, xfb_offset = 0)
  xfb_stride: OpCapability TransformFeedback; OpExecutionMode %main Xfb; OpDecorate %v Location 0; OpDecorate %v Offset 0; OpDecorate %v XfbBuffer 0; OpDecorate %v XfbStride 32 | layout(xfb_buffer = 0, xfb_stride = 32) out;; layout(location = 0, xfb_buffer = 0, xfb_offset = 0, xfb_stride = 32) out vec2 v; | DCL OUT[0], GENERIC[0]
