// Unrolling frees `weights`, so the optimizer runs again. The lines and the calls of the first run stay.
// source debug: yes
// optimize: yes
#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out float color;
float wave(float x) {
    return sin(x);
}
void main() {
    float weights[2];
    for (int i = 0; i < 2; i++)
        weights[i] = wave(uv[i]);
    color = weights[0] * weights[1];
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpExtension "SPV_KHR_non_semantic_info"
   %GLSL_std = OpExtInstImport "GLSL.std.450"
%NonSemantic_Shader_DebugInfo = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %uv %color
               OpExecutionMode %main OriginUpperLeft
          %1 = OpString "source-debug-twice.frag"
               OpSource GLSL 450
          %2 = OpString "main"
          %3 = OpString "glsl-opt"
          %4 = OpString ""
          %5 = OpString "x"
          %6 = OpString "float"
          %7 = OpString "wave"
          %8 = OpString "uv"
          %9 = OpString "color"
               OpName %uv "uv"
               OpName %color "color"
               OpName %main "main"
               OpDecorate %uv Location 0
               OpDecorate %color Location 0
      %float = OpTypeFloat 32
    %v2float = OpTypeVector %float 2
%Input_v2float = OpTypePointer Input %v2float
         %uv = OpVariable %Input_v2float Input
%Output_float = OpTypePointer Output %float
      %color = OpVariable %Output_float Output
       %void = OpTypeVoid
%debug_source = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugSource %1
       %uint = OpTypeInt 32 0
   %uint_100 = OpConstant %uint 100
     %uint_4 = OpConstant %uint 4
     %uint_2 = OpConstant %uint 2
         %10 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugCompilationUnit %uint_100 %uint_4 %debug_source %uint_2
         %11 = OpTypeFunction %void
     %uint_3 = OpConstant %uint 3
         %12 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeFunction %uint_3 %void
    %uint_10 = OpConstant %uint 10
     %uint_0 = OpConstant %uint 0
  %uint_8195 = OpConstant %uint 8195
 %debug_main = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %2 %12 %debug_source %uint_10 %uint_0 %10 %2 %uint_8195 %uint_10
    %uint_12 = OpConstant %uint 12
         %13 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLexicalBlock %debug_source %uint_12 %uint_0 %debug_main
         %14 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugEntryPoint %debug_main %10 %3 %4
    %uint_32 = OpConstant %uint 32
%debug_float = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeBasic %6 %uint_32 %uint_3 %uint_0
     %uint_7 = OpConstant %uint 7
         %15 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeFunction %uint_3 %debug_float %debug_float
 %debug_wave = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %7 %15 %debug_source %uint_7 %uint_0 %10 %7 %uint_8195 %uint_7
     %uint_1 = OpConstant %uint 1
    %debug_x = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %5 %debug_float %debug_source %uint_7 %uint_0 %debug_wave %uint_4 %uint_1
         %16 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugExpression
         %17 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeVector %debug_float %uint_2
     %uint_5 = OpConstant %uint 5
     %uint_8 = OpConstant %uint 8
   %debug_uv = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %8 %17 %debug_source %uint_5 %uint_0 %10 %8 %uv %uint_8
     %uint_6 = OpConstant %uint 6
%debug_color = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %9 %debug_float %debug_source %uint_6 %uint_0 %10 %9 %color %uint_8
    %uint_13 = OpConstant %uint 13
         %18 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugInlinedAt %uint_13 %13
         %19 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugInlinedAt %uint_13 %13
    %uint_14 = OpConstant %uint 14
    %uint_15 = OpConstant %uint 15
       %main = OpFunction %void None %11
         %20 = OpLabel
         %21 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
         %22 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_10 %uint_10 %uint_0 %uint_0
         %23 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunctionDefinition %debug_main %main
         %24 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %13
         %25 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_13 %uint_13 %uint_0 %uint_0
         %26 = OpLoad %v2float %uv
         %27 = OpCompositeExtract %float %26 0
         %28 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_wave %18
         %29 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_7 %uint_7 %uint_0 %uint_0
         %30 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugValue %debug_x %27 %16
         %31 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_8 %uint_8 %uint_0 %uint_0
         %32 = OpExtInst %float %GLSL_std Sin %27
         %33 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %13
         %34 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_13 %uint_13 %uint_0 %uint_0
         %35 = OpCompositeExtract %float %26 1
         %36 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_wave %19
         %37 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_7 %uint_7 %uint_0 %uint_0
         %38 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugValue %debug_x %35 %16
         %39 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_8 %uint_8 %uint_0 %uint_0
         %40 = OpExtInst %float %GLSL_std Sin %35
         %41 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
         %42 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_14 %uint_14 %uint_0 %uint_0
         %43 = OpFMul %float %32 %40
         %44 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_15 %uint_15 %uint_0 %uint_0
               OpStore %color %43
               OpReturn
               OpFunctionEnd
