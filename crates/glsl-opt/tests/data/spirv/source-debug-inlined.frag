// Optimized, each operation keeps its line and its chain of calls. `product` has one value and is shown; `sum` is not.
// source debug: yes
// optimize: yes
#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out float color;
float square(float x) {
    float product = x * x;
    return product;
}
float falloff(float x) {
    return exp(square(x));
}
void main() {
    float sum = falloff(uv.x);
    sum += square(uv.y);
    color = sum;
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
          %1 = OpString "source-debug-inlined.frag"
               OpSource GLSL 450
          %2 = OpString "main"
          %3 = OpString "glsl-opt"
          %4 = OpString ""
          %5 = OpString "x"
          %6 = OpString "float"
          %7 = OpString "falloff"
          %8 = OpString "square"
          %9 = OpString "product"
         %10 = OpString "uv"
         %11 = OpString "color"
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
         %12 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugCompilationUnit %uint_100 %uint_4 %debug_source %uint_2
         %13 = OpTypeFunction %void
     %uint_3 = OpConstant %uint 3
         %14 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeFunction %uint_3 %void
    %uint_14 = OpConstant %uint 14
     %uint_0 = OpConstant %uint 0
  %uint_8195 = OpConstant %uint 8195
 %debug_main = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %2 %14 %debug_source %uint_14 %uint_0 %12 %2 %uint_8195 %uint_14
         %15 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugEntryPoint %debug_main %12 %3 %4
    %uint_32 = OpConstant %uint 32
%debug_float = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeBasic %6 %uint_32 %uint_3 %uint_0
    %uint_11 = OpConstant %uint 11
         %16 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeFunction %uint_3 %debug_float %debug_float
%debug_falloff = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %7 %16 %debug_source %uint_11 %uint_0 %12 %7 %uint_8195 %uint_11
     %uint_1 = OpConstant %uint 1
    %debug_x = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %5 %debug_float %debug_source %uint_11 %uint_0 %debug_falloff %uint_4 %uint_1
         %17 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugExpression
     %uint_7 = OpConstant %uint 7
%debug_square = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %8 %16 %debug_source %uint_7 %uint_0 %12 %8 %uint_8195 %uint_7
 %debug_x_18 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %5 %debug_float %debug_source %uint_7 %uint_0 %debug_square %uint_4 %uint_1
     %uint_8 = OpConstant %uint 8
%debug_product = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %9 %debug_float %debug_source %uint_8 %uint_0 %debug_square %uint_4
         %19 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeVector %debug_float %uint_2
     %uint_5 = OpConstant %uint 5
   %debug_uv = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %10 %19 %debug_source %uint_5 %uint_0 %12 %10 %uv %uint_8
     %uint_6 = OpConstant %uint 6
%debug_color = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %11 %debug_float %debug_source %uint_6 %uint_0 %12 %11 %color %uint_8
    %uint_15 = OpConstant %uint 15
         %20 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugInlinedAt %uint_15 %debug_main
    %uint_16 = OpConstant %uint 16
         %21 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugInlinedAt %uint_16 %debug_main
    %uint_12 = OpConstant %uint 12
         %22 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugInlinedAt %uint_12 %debug_falloff %20
    %uint_18 = OpConstant %uint 18
       %main = OpFunction %void None %13
         %23 = OpLabel
         %24 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
         %25 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_14 %uint_14 %uint_0 %uint_0
         %26 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunctionDefinition %debug_main %main
         %27 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_15 %uint_15 %uint_0 %uint_0
         %28 = OpLoad %v2float %uv
         %29 = OpCompositeExtract %float %28 0
         %30 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_falloff %20
         %31 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_11 %uint_11 %uint_0 %uint_0
         %32 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugValue %debug_x %29 %17
         %33 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
         %34 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_16 %uint_16 %uint_0 %uint_0
         %35 = OpCompositeExtract %float %28 1
         %36 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_square %21
         %37 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_7 %uint_7 %uint_0 %uint_0
         %38 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugValue %debug_x_18 %35 %17
         %39 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_square %22
         %40 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_8 %uint_8 %uint_0 %uint_0
         %41 = OpFMul %float %29 %29
         %42 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugValue %debug_product %41 %17
         %43 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_falloff %20
         %44 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_12 %uint_12 %uint_0 %uint_0
         %45 = OpExtInst %float %GLSL_std Exp %41
         %46 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_square %21
         %47 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_8 %uint_8 %uint_0 %uint_0
         %48 = OpFMul %float %35 %35
         %49 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugValue %debug_product %48 %17
         %50 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
         %51 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_16 %uint_16 %uint_0 %uint_0
         %52 = OpFAdd %float %45 %48
         %53 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_18 %uint_18 %uint_0 %uint_0
               OpStore %color %52
               OpReturn
               OpFunctionEnd
