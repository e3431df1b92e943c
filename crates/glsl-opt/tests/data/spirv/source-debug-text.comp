// With the text, lines are the text's own, and no debugger may count them otherwise.
// source debug: yes
// debug: yes
#version 450
shared uint total;
void main() {
#line 100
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
          %1 = OpString "source-debug-text.comp"
          %2 = OpString "// With the text, lines are the text's own, and no debugger may count them otherwise.
// source debug: yes
// debug: yes
#version 450
shared uint total;
void main() {
// #line 100
    total = 1u;
}
"
               OpSource GLSL 450
          %3 = OpString "main"
          %4 = OpString "glsl-opt"
          %5 = OpString ""
          %6 = OpString "uint"
          %7 = OpString "total"
               OpName %total "total"
               OpName %main "main"
       %uint = OpTypeInt 32 0
%Workgroup_uint = OpTypePointer Workgroup %uint
      %total = OpVariable %Workgroup_uint Workgroup
       %void = OpTypeVoid
%debug_source = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugSource %1 %2
   %uint_100 = OpConstant %uint 100
     %uint_4 = OpConstant %uint 4
     %uint_2 = OpConstant %uint 2
          %8 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugCompilationUnit %uint_100 %uint_4 %debug_source %uint_2
          %9 = OpTypeFunction %void
     %uint_3 = OpConstant %uint 3
         %10 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeFunction %uint_3 %void
     %uint_6 = OpConstant %uint 6
     %uint_0 = OpConstant %uint 0
 %debug_main = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %3 %10 %debug_source %uint_6 %uint_0 %8 %3 %uint_3 %uint_6
         %11 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugEntryPoint %debug_main %8 %4 %5
     %uint_1 = OpConstant %uint 1
    %uint_32 = OpConstant %uint 32
 %debug_uint = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeBasic %6 %uint_32 %uint_6 %uint_0
     %uint_5 = OpConstant %uint 5
     %uint_8 = OpConstant %uint 8
%debug_total = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %7 %debug_uint %debug_source %uint_5 %uint_0 %8 %7 %total %uint_8
     %uint_9 = OpConstant %uint 9
       %main = OpFunction %void None %9
         %12 = OpLabel
         %13 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
         %14 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_6 %uint_6 %uint_0 %uint_0
         %15 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunctionDefinition %debug_main %main
         %16 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_8 %uint_8 %uint_0 %uint_0
               OpStore %total %uint_1
         %17 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_9 %uint_9 %uint_0 %uint_0
               OpReturn
               OpFunctionEnd
