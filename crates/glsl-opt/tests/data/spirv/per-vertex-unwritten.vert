#version 450
// A block that is declared again is there for the next stage, though nothing writes it.
out gl_PerVertex { vec4 gl_Position; };
void main() {}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %1
               OpName %gl_PerVertex "gl_PerVertex"
               OpMemberName %gl_PerVertex 0 "gl_Position"
               OpName %1 ""
               OpName %main "main"
               OpDecorate %gl_PerVertex Block
               OpMemberDecorate %gl_PerVertex 0 BuiltIn Position
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
%gl_PerVertex = OpTypeStruct %v4float
%Output_gl_PerVertex = OpTypePointer Output %gl_PerVertex
          %1 = OpVariable %Output_gl_PerVertex Output
       %void = OpTypeVoid
          %2 = OpTypeFunction %void
       %main = OpFunction %void None %2
          %3 = OpLabel
               OpReturn
               OpFunctionEnd
