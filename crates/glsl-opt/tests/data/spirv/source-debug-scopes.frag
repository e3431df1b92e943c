// Each local, parameter and constant is declared in its own scope, also where a function must be inlined.
// source debug: yes
#version 450
const float GAIN = 2.0;
layout(binding = 0) uniform sampler2D image;
layout(location = 0) in vec2 uv;
layout(location = 0) out float color;
float square(float x) {
    return x * x;
}
void fetch(sampler2D from, out float level) {
    level = square(texture(from, uv).x);
}
void main() {
    float level;
    fetch(image, level);
    for (int i = 0; i < 3; i++) {
        const float BIAS = 0.5;
        if (level < BIAS) {
            float level = GAIN;
            color = level;
        }
    }
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpExtension "SPV_KHR_non_semantic_info"
%NonSemantic_Shader_DebugInfo = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %uv %color
               OpExecutionMode %main OriginUpperLeft
          %1 = OpString "source-debug-scopes.frag"
               OpSource GLSL 450
          %2 = OpString "float"
          %3 = OpString "square"
          %4 = OpString "x"
          %5 = OpString "main"
          %6 = OpString "glsl-opt"
          %7 = OpString ""
          %8 = OpString "level"
          %9 = OpString "sampler2D"
         %10 = OpString "@sampler2D"
         %11 = OpString "fetch"
         %12 = OpString "i"
         %13 = OpString "int"
         %14 = OpString "BIAS"
         %15 = OpString "image"
         %16 = OpString "uv"
         %17 = OpString "color"
         %18 = OpString "GAIN"
               OpName %image "image"
               OpName %uv "uv"
               OpName %color "color"
               OpName %main "main"
               OpDecorate %image DescriptorSet 0
               OpDecorate %image Binding 0
               OpDecorate %uv Location 0
               OpDecorate %color Location 0
      %float = OpTypeFloat 32
         %19 = OpTypeImage %float 2D 0 0 0 1 Unknown
         %20 = OpTypeSampledImage %19
%UniformConstant_20 = OpTypePointer UniformConstant %20
      %image = OpVariable %UniformConstant_20 UniformConstant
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
         %21 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugCompilationUnit %uint_100 %uint_4 %debug_source %uint_2
         %22 = OpTypeFunction %float %float
     %uint_3 = OpConstant %uint 3
    %uint_32 = OpConstant %uint 32
     %uint_0 = OpConstant %uint 0
%debug_float = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeBasic %2 %uint_32 %uint_3 %uint_0
         %23 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeFunction %uint_3 %debug_float %debug_float
     %uint_8 = OpConstant %uint 8
%debug_square = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %3 %23 %debug_source %uint_8 %uint_0 %21 %3 %uint_3 %uint_8
%Function_float = OpTypePointer Function %float
     %uint_1 = OpConstant %uint 1
    %debug_x = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %4 %debug_float %debug_source %uint_8 %uint_0 %debug_square %uint_4 %uint_1
         %24 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugExpression
         %25 = OpTypeFunction %void
         %26 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeFunction %uint_3 %void
    %uint_14 = OpConstant %uint 14
 %debug_main = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %5 %26 %debug_source %uint_14 %uint_0 %21 %5 %uint_3 %uint_14
    %uint_17 = OpConstant %uint 17
         %27 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLexicalBlock %debug_source %uint_17 %uint_0 %debug_main
    %uint_19 = OpConstant %uint 19
         %28 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLexicalBlock %debug_source %uint_19 %uint_0 %27
         %29 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugEntryPoint %debug_main %21 %6 %7
    %uint_15 = OpConstant %uint 15
%debug_level = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %8 %debug_float %debug_source %uint_15 %uint_0 %debug_main %uint_4
%undef_float = OpUndef %float
    %uint_11 = OpConstant %uint 11
         %30 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugInfoNone
%debug_sampler2D = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeComposite %9 %uint_1 %debug_source %uint_0 %uint_0 %21 %10 %30 %uint_3
         %31 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeFunction %uint_3 %void %debug_sampler2D %debug_float
%debug_fetch = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %11 %31 %debug_source %uint_11 %uint_0 %21 %11 %uint_3 %uint_11
%debug_level_32 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %8 %debug_float %debug_source %uint_11 %uint_0 %debug_fetch %uint_4 %uint_2
    %v4float = OpTypeVector %float 4
        %int = OpTypeInt 32 1
%Function_int = OpTypePointer Function %int
  %debug_int = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeBasic %13 %uint_32 %uint_4 %uint_0
    %debug_i = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %12 %debug_int %debug_source %uint_17 %uint_0 %27 %uint_4
      %int_0 = OpConstant %int 0
      %int_3 = OpConstant %int 3
       %bool = OpTypeBool
  %float_0_5 = OpConstant %float 0.5
    %uint_18 = OpConstant %uint 18
 %debug_BIAS = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %14 %debug_float %debug_source %uint_18 %uint_0 %27 %uint_4
    %uint_20 = OpConstant %uint 20
%debug_level_33 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %8 %debug_float %debug_source %uint_20 %uint_0 %28 %uint_4
    %float_2 = OpConstant %float 2.0
      %int_1 = OpConstant %int 1
     %uint_5 = OpConstant %uint 5
%debug_image = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %15 %debug_sampler2D %debug_source %uint_5 %uint_0 %21 %15 %image %uint_8
         %34 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeVector %debug_float %uint_2
     %uint_6 = OpConstant %uint 6
   %debug_uv = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %16 %34 %debug_source %uint_6 %uint_0 %21 %16 %uv %uint_8
     %uint_7 = OpConstant %uint 7
%debug_color = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %17 %debug_float %debug_source %uint_7 %uint_0 %21 %17 %color %uint_8
 %debug_GAIN = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %18 %debug_float %debug_source %uint_4 %uint_0 %21 %18 %float_2 %uint_8
     %uint_9 = OpConstant %uint 9
    %uint_16 = OpConstant %uint 16
         %35 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugInlinedAt %uint_16 %debug_main
    %uint_12 = OpConstant %uint 12
    %uint_21 = OpConstant %uint 21
    %uint_24 = OpConstant %uint 24
         %36 = OpFunction %float None %22
         %37 = OpFunctionParameter %float
         %38 = OpLabel
         %39 = OpVariable %Function_float Function
         %40 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_square
         %41 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_8 %uint_8 %uint_0 %uint_0
         %42 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunctionDefinition %debug_square %36
               OpStore %39 %37
         %43 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugDeclare %debug_x %39 %24
         %44 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_9 %uint_9 %uint_0 %uint_0
         %45 = OpLoad %float %39
         %46 = OpLoad %float %39
         %47 = OpFMul %float %45 %46
               OpReturnValue %47
               OpFunctionEnd
       %main = OpFunction %void None %25
         %48 = OpLabel
         %49 = OpVariable %Function_float Function
         %50 = OpVariable %Function_float Function
         %51 = OpVariable %Function_int Function
         %52 = OpVariable %Function_float Function
         %53 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
         %54 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_14 %uint_14 %uint_0 %uint_0
         %55 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunctionDefinition %debug_main %main
         %56 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_15 %uint_15 %uint_0 %uint_0
         %57 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugDeclare %debug_level %49 %24
         %58 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_16 %uint_16 %uint_0 %uint_0
               OpStore %50 %undef_float
         %59 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_fetch %35
         %60 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_11 %uint_11 %uint_0 %uint_0
         %61 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugDeclare %debug_level_32 %50 %24
         %62 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_12 %uint_12 %uint_0 %uint_0
         %63 = OpLoad %v2float %uv
         %64 = OpLoad %20 %image
         %65 = OpImageSampleImplicitLod %v4float %64 %63
         %66 = OpCompositeExtract %float %65 0
         %67 = OpFunctionCall %float %36 %66
               OpStore %50 %67
         %68 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
         %69 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_16 %uint_16 %uint_0 %uint_0
         %70 = OpLoad %float %50
               OpStore %49 %70
         %71 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %27
         %72 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_17 %uint_17 %uint_0 %uint_0
         %73 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugDeclare %debug_i %51 %24
               OpStore %51 %int_0
               OpBranch %74
         %74 = OpLabel
         %75 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %27
         %76 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_17 %uint_17 %uint_0 %uint_0
         %77 = OpLoad %int %51
         %78 = OpSLessThan %bool %77 %int_3
               OpLoopMerge %98 %93 None
               OpBranchConditional %78 %79 %98
         %79 = OpLabel
         %80 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %27
         %81 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_18 %uint_18 %uint_0 %uint_0
         %82 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugValue %debug_BIAS %float_0_5 %24
         %83 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_19 %uint_19 %uint_0 %uint_0
         %84 = OpLoad %float %49
         %85 = OpFOrdLessThan %bool %84 %float_0_5
               OpSelectionMerge %92 None
               OpBranchConditional %85 %86 %92
         %86 = OpLabel
         %87 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %28
         %88 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_20 %uint_20 %uint_0 %uint_0
         %89 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugDeclare %debug_level_33 %52 %24
               OpStore %52 %float_2
         %90 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_21 %uint_21 %uint_0 %uint_0
         %91 = OpLoad %float %52
               OpStore %color %91
               OpBranch %92
         %92 = OpLabel
               OpBranch %93
         %93 = OpLabel
         %94 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %27
         %95 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_17 %uint_17 %uint_0 %uint_0
         %96 = OpLoad %int %51
         %97 = OpIAdd %int %96 %int_1
               OpStore %51 %97
               OpBranch %74
         %98 = OpLabel
         %99 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
        %100 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_24 %uint_24 %uint_0 %uint_0
               OpReturn
               OpFunctionEnd
