// The source, its lines and the names of locals.
// debug: yes
#version 450
layout(location = 0) in float x;
layout(location = 0) out float color;
void main() {
    float wave = sin(x);
    if (wave < 0.0)
        discard;
    color = wave;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
   %GLSL_std = OpExtInstImport "GLSL.std.450"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %x %color
               OpExecutionMode %main OriginUpperLeft
          %1 = OpString "debug.frag"
               OpSource GLSL 450 %1 "// The source, its lines and the names of locals.
// debug: yes
#version 450
layout(location = 0) in float x;
layout(location = 0) out float color;
void main() {
    float wave = sin(x);
    if (wave < 0.0)
        discard;
    color = wave;
}
"
               OpName %x "x"
               OpName %color "color"
               OpName %main "main"
               OpName %wave "wave"
               OpDecorate %x Location 0
               OpDecorate %color Location 0
      %float = OpTypeFloat 32
%Input_float = OpTypePointer Input %float
          %x = OpVariable %Input_float Input
%Output_float = OpTypePointer Output %float
      %color = OpVariable %Output_float Output
       %void = OpTypeVoid
          %2 = OpTypeFunction %void
    %float_0 = OpConstant %float 0.0
       %bool = OpTypeBool
               OpLine %1 6 0
       %main = OpFunction %void None %2
          %3 = OpLabel
               OpLine %1 7 0
          %4 = OpLoad %float %x
       %wave = OpExtInst %float %GLSL_std Sin %4
               OpLine %1 8 0
          %5 = OpFOrdLessThan %bool %wave %float_0
               OpLine %1 8 0
               OpSelectionMerge %7 None
               OpBranchConditional %5 %6 %7
          %6 = OpLabel
               OpLine %1 9 0
               OpKill
          %7 = OpLabel
               OpLine %1 10 0
               OpStore %color %wave
               OpLine %1 10 0
               OpReturn
               OpFunctionEnd
