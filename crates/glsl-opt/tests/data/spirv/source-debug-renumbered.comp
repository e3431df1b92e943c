// Without the text, lines are as `#line` says.
// source debug: yes
#version 450
#extension GL_GOOGLE_cpp_style_line_directive : require
shared uint total;
void main() {
#line 100 "template.glsl"
    total = 1u;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpExtension "SPV_KHR_non_semantic_info"
%NonSemantic_Shader_DebugInfo = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 1 1
          %1 = OpString "source-debug-renumbered.comp"
               OpSource GLSL 450
          %2 = OpString "main"
          %3 = OpString "glsl-opt"
          %4 = OpString ""
          %5 = OpString "uint"
          %6 = OpString "total"
          %7 = OpString "template.glsl"
               OpName %main "main"
       %uint = OpTypeInt 32 0
%Workgroup_uint = OpTypePointer Workgroup %uint
          %8 = OpVariable %Workgroup_uint Workgroup
       %void = OpTypeVoid
%debug_source = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugSource %1
   %uint_100 = OpConstant %uint 100
     %uint_4 = OpConstant %uint 4
     %uint_2 = OpConstant %uint 2
          %9 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugCompilationUnit %uint_100 %uint_4 %debug_source %uint_2
         %10 = OpTypeFunction %void
     %uint_3 = OpConstant %uint 3
         %11 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeFunction %uint_3 %void
     %uint_6 = OpConstant %uint 6
     %uint_0 = OpConstant %uint 0
 %debug_main = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %2 %11 %debug_source %uint_6 %uint_0 %9 %2 %uint_3 %uint_6
         %12 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugEntryPoint %debug_main %9 %3 %4
     %uint_1 = OpConstant %uint 1
    %uint_32 = OpConstant %uint 32
 %debug_uint = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeBasic %5 %uint_32 %uint_6 %uint_0
     %uint_5 = OpConstant %uint 5
     %uint_8 = OpConstant %uint 8
%debug_total = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %6 %debug_uint %debug_source %uint_5 %uint_0 %9 %6 %8 %uint_8
%debug_source_13 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugSource %7
   %uint_101 = OpConstant %uint 101
       %main = OpFunction %void None %10
         %14 = OpLabel
         %15 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
         %16 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_6 %uint_6 %uint_0 %uint_0
         %17 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunctionDefinition %debug_main %main
         %18 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source_13 %uint_100 %uint_100 %uint_0 %uint_0
               OpStore %8 %uint_1
         %19 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source_13 %uint_101 %uint_101 %uint_0 %uint_0
               OpReturn
               OpFunctionEnd
