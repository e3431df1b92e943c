#version 450
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_terminate_invocation : require
layout(std140, binding = 0) uniform In { vec2 u; int i; };
layout(location = 0) in float varied;
layout(location = 0) out float r;
void main() { $ROW; }
// row: float: r = interpolateAtCentroid(varied)
// row: float: r = interpolateAtSample(varied, i)
// row: float: r = interpolateAtOffset(varied, u)
// row: float: r = float(helperInvocationEXT())
// row: float: demote
// row: float: terminateInvocation
// row: float: discard
// ----
r = interpolateAtCentroid(varied)
  float: Store(r, InterpolateAtCentroid(varied)) | float t1 = interpolateAtCentroid(varied); r = t1; | INTERP_CENTROID OUT[0].x IN[0].xxxx
r = interpolateAtSample(varied, i)
  float: Store(r, InterpolateAtSample(varied, i)) | float t1 = interpolateAtSample(varied, i); r = t1; | INTERP_SAMPLE OUT[0].x IN[0].xxxx C[0].zzzz
r = interpolateAtOffset(varied, u)
  float: Store(r, InterpolateAtOffset(varied, u)) | float t1 = interpolateAtOffset(varied, u); r = t1; | INTERP_OFFSET OUT[0].x IN[0].xxxx C[0].xyyy
r = float(helperInvocationEXT())
  float: Store(r, Select(IsHelperInvocationEXT(), 1.0, 0.0)) | bool t1 = helperInvocationEXT(); r = float(t1); | -
demote
  float: DemoteToHelperInvocation() | demote; | MOV T[0].x IMM[0].xxxx; MOV T[0].x IMM[0].yyyy; I2F T[0].x T[0].xxxx; KILL_IF T[0].xxxx; IMM[0] UINT32 {0 4294967295 0 0}
terminateInvocation
  float: TerminateInvocation() | terminateInvocation; | KILL
discard
  float: Kill() | discard; | KILL
