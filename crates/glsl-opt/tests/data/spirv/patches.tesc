// Other invocations may write the other lanes of an output, so each lane is stored alone.
// target: vulkan1.3
#version 450
layout(vertices = 3) out;
layout(location = 0) patch out vec4 center;
void main() {
    gl_TessLevelOuter[gl_InvocationID] = 2.0;
    barrier();
    center.xy = vec2(1.0, 2.0);
}
// ----
; SPIR-V
; Version: 1.6
               OpCapability Tessellation
               OpMemoryModel Logical GLSL450
               OpEntryPoint TessellationControl %main "main" %center %gl_TessLevelOuter %gl_InvocationID
               OpExecutionMode %main OutputVertices 3
               OpName %center "center"
               OpName %gl_TessLevelOuter "gl_TessLevelOuter"
               OpName %gl_InvocationID "gl_InvocationID"
               OpName %main "main"
               OpDecorate %center Location 0
               OpDecorate %center Patch
               OpDecorate %gl_TessLevelOuter BuiltIn TessLevelOuter
               OpDecorate %gl_TessLevelOuter Patch
               OpDecorate %gl_InvocationID BuiltIn InvocationId
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
%Output_v4float = OpTypePointer Output %v4float
     %center = OpVariable %Output_v4float Output
       %uint = OpTypeInt 32 0
     %uint_4 = OpConstant %uint 4
          %1 = OpTypeArray %float %uint_4
   %Output_1 = OpTypePointer Output %1
%gl_TessLevelOuter = OpVariable %Output_1 Output
        %int = OpTypeInt 32 1
  %Input_int = OpTypePointer Input %int
%gl_InvocationID = OpVariable %Input_int Input
       %void = OpTypeVoid
          %2 = OpTypeFunction %void
    %float_2 = OpConstant %float 2.0
%Output_float = OpTypePointer Output %float
     %uint_0 = OpConstant %uint 0
     %uint_2 = OpConstant %uint 2
    %float_1 = OpConstant %float 1.0
      %int_0 = OpConstant %int 0
      %int_1 = OpConstant %int 1
       %main = OpFunction %void None %2
          %3 = OpLabel
          %4 = OpLoad %int %gl_InvocationID
          %5 = OpAccessChain %Output_float %gl_TessLevelOuter %4
               OpStore %5 %float_2
               OpControlBarrier %uint_2 %uint_4 %uint_0
          %6 = OpAccessChain %Output_float %center %int_0
               OpStore %6 %float_1
          %7 = OpAccessChain %Output_float %center %int_1
               OpStore %7 %float_2
               OpReturn
               OpFunctionEnd
