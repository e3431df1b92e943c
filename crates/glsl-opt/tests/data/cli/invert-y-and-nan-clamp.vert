// run: -S -o - --strip -finvert-y -fnan-clamp
#version 450
layout(location = 0) in vec4 place;
// Without the option, a square root would count as no less than zero.
void main() { gl_Position = max(sqrt(place), 0.0); }
// ----
status 0
; SPIR-V
; Version: 1.0
               OpCapability Shader
   %GLSL_std = OpExtInstImport "GLSL.std.450"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %7 "main" %1 %4
               OpDecorate %1 Location 0
               OpDecorate %3 Block
               OpMemberDecorate %3 0 BuiltIn Position
               OpMemberDecorate %3 1 BuiltIn PointSize
               OpMemberDecorate %3 2 BuiltIn ClipDistance
               OpMemberDecorate %3 3 BuiltIn CullDistance
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
%Input_v4float = OpTypePointer Input %v4float
          %1 = OpVariable %Input_v4float Input
       %uint = OpTypeInt 32 0
     %uint_1 = OpConstant %uint 1
          %2 = OpTypeArray %float %uint_1
          %3 = OpTypeStruct %v4float %float %2 %2
   %Output_3 = OpTypePointer Output %3
          %4 = OpVariable %Output_3 Output
       %void = OpTypeVoid
          %5 = OpTypeFunction %void
    %float_0 = OpConstant %float 0.0
          %6 = OpConstantComposite %v4float %float_0 %float_0 %float_0 %float_0
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
%Output_v4float = OpTypePointer Output %v4float
          %7 = OpFunction %void None %5
          %8 = OpLabel
          %9 = OpLoad %v4float %1
         %10 = OpExtInst %v4float %GLSL_std Sqrt %9
         %11 = OpExtInst %v4float %GLSL_std NMax %10 %6
         %12 = OpCompositeExtract %float %11 1
         %13 = OpFNegate %float %12
         %14 = OpCompositeInsert %v4float %13 %11 1
         %15 = OpAccessChain %Output_v4float %4 %int_0
               OpStore %15 %14
               OpReturn
               OpFunctionEnd
