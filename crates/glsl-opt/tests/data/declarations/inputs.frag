#version 450
// target: opengl
// row: flat noperspective smooth centroid sample: $WORD
// row: component: layout($WORD = 2)
layout(location = 0) $ROW in vec2 v;
layout(location = 0) out vec2 color;
void main() { color = v; }
// ----
$WORD
  flat: OpDecorate %v Flat | layout(location = 0) flat in vec2 v; | DCL IN[0], GENERIC[0], CONSTANT
  noperspective: OpDecorate %v NoPerspective | layout(location = 0) noperspective in vec2 v; | DCL IN[0], GENERIC[0], LINEAR
  smooth:  | layout(location = 0) smooth in vec2 v; | DCL IN[0], GENERIC[0], PERSPECTIVE
  centroid: OpDecorate %v Centroid | layout(location = 0) centroid in vec2 v; | DCL IN[0], GENERIC[0], PERSPECTIVE, CENTROID
  sample: OpCapability SampleRateShading; OpDecorate %v Sample | layout(location = 0) sample in vec2 v; | DCL IN[0], GENERIC[0], PERSPECTIVE, SAMPLE
layout($WORD = 2)
  component: OpDecorate %v Component 2 | layout(location = 0, component = 2) in vec2 v; | DCL IN[0], GENERIC[0], PERSPECTIVE
