// A local gets a phi only where its values differ and it is read later. An arm without instructions gets no block.
#version 450
layout(location = 0) in float x;
layout(location = 0) out vec3 color;
void main() {
    float merged = 1.0, same = x, unread = 0.0, once;
    if (!(x < 0.5)) {
        merged = sin(x);
        same = x;
        unread = cos(x);
    } else {
        merged = 2.0;
        once = x;
    }
    color = vec3(merged, same, once);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
   %GLSL_std = OpExtInstImport "GLSL.std.450"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %x %color
               OpExecutionMode %main OriginUpperLeft
               OpName %x "x"
               OpName %color "color"
               OpName %main "main"
               OpDecorate %x Location 0
               OpDecorate %color Location 0
      %float = OpTypeFloat 32
%Input_float = OpTypePointer Input %float
          %x = OpVariable %Input_float Input
    %v3float = OpTypeVector %float 3
%Output_v3float = OpTypePointer Output %v3float
      %color = OpVariable %Output_v3float Output
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
  %float_0_5 = OpConstant %float 0.5
       %bool = OpTypeBool
    %float_2 = OpConstant %float 2.0
       %main = OpFunction %void None %1
          %2 = OpLabel
          %3 = OpLoad %float %x
          %4 = OpFOrdLessThan %bool %3 %float_0_5
               OpSelectionMerge %7 None
               OpBranchConditional %4 %7 %5
          %5 = OpLabel
          %6 = OpExtInst %float %GLSL_std Sin %3
               OpBranch %7
          %7 = OpLabel
          %8 = OpPhi %float %6 %5 %float_2 %2
          %9 = OpCompositeConstruct %v3float %8 %3 %3
               OpStore %color %9
               OpReturn
               OpFunctionEnd
