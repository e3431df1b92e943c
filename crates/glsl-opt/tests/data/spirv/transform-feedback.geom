// Streams and captured outputs. Of `gl_in`, only the members that are used ask for a capability.
#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0, stream = 1, xfb_buffer = 1, xfb_offset = 4) out vec3 position;
void main() {
    position = gl_in[0].gl_Position.xyz;
    EmitStreamVertex(1);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Geometry
               OpCapability TransformFeedback
               OpCapability GeometryStreams
               OpMemoryModel Logical GLSL450
               OpEntryPoint Geometry %main "main" %position %gl_in
               OpExecutionMode %main Xfb
               OpExecutionMode %main InputPoints
               OpExecutionMode %main OutputPoints
               OpExecutionMode %main Invocations 1
               OpExecutionMode %main OutputVertices 1
               OpName %position "position"
               OpName %gl_PerVertex "gl_PerVertex"
               OpMemberName %gl_PerVertex 0 "gl_Position"
               OpMemberName %gl_PerVertex 1 "gl_PointSize"
               OpMemberName %gl_PerVertex 2 "gl_ClipDistance"
               OpMemberName %gl_PerVertex 3 "gl_CullDistance"
               OpName %gl_in "gl_in"
               OpName %main "main"
               OpDecorate %position Location 0
               OpDecorate %position Offset 4
               OpDecorate %position Stream 1
               OpDecorate %position XfbBuffer 1
               OpDecorate %position XfbStride 16
               OpDecorate %gl_PerVertex Block
               OpMemberDecorate %gl_PerVertex 0 BuiltIn Position
               OpMemberDecorate %gl_PerVertex 1 BuiltIn PointSize
               OpMemberDecorate %gl_PerVertex 2 BuiltIn ClipDistance
               OpMemberDecorate %gl_PerVertex 3 BuiltIn CullDistance
      %float = OpTypeFloat 32
    %v3float = OpTypeVector %float 3
%Output_v3float = OpTypePointer Output %v3float
   %position = OpVariable %Output_v3float Output
    %v4float = OpTypeVector %float 4
       %uint = OpTypeInt 32 0
     %uint_1 = OpConstant %uint 1
          %1 = OpTypeArray %float %uint_1
%gl_PerVertex = OpTypeStruct %v4float %float %1 %1
          %2 = OpTypeArray %gl_PerVertex %uint_1
    %Input_2 = OpTypePointer Input %2
      %gl_in = OpVariable %Input_2 Input
       %void = OpTypeVoid
          %3 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
%Input_v4float = OpTypePointer Input %v4float
      %int_1 = OpConstant %int 1
       %main = OpFunction %void None %3
          %4 = OpLabel
          %5 = OpAccessChain %Input_v4float %gl_in %int_0 %int_0
          %6 = OpLoad %v4float %5
          %7 = OpVectorShuffle %v3float %6 %6 0 1 2
               OpStore %position %7
               OpEmitStreamVertex %int_1
               OpReturn
               OpFunctionEnd
