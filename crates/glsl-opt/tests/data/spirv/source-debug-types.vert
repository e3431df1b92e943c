// A block has its offsets, a cycle of references ends in a declaration, and a double constant asks for no capability.
// source debug: yes
// target: vulkan1.3
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_ray_query : require
layout(constant_id = 0) const int COUNT = 3;
const double HALF = 0.5lf;
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; float values[]; };
layout(binding = 0) uniform Scene { Node head; bool is_lit; mat2x3 turn; };
void main() {
    struct Pair { int first; uvec2 second; } pairs[2][COUNT + 1];
    rayQueryEXT query;
    gl_Position.x = head.next.values[0] * float(HALF);
}
// ----
; SPIR-V
; Version: 1.6
               OpCapability Shader
               OpCapability RayQueryKHR
               OpCapability PhysicalStorageBufferAddresses
               OpExtension "SPV_KHR_ray_query"
%NonSemantic_Shader_DebugInfo = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
               OpMemoryModel PhysicalStorageBuffer64 GLSL450
               OpEntryPoint Vertex %main "main" %32 %34
          %1 = OpString "source-debug-types.vert"
               OpSource GLSL 460
          %2 = OpString "main"
          %3 = OpString "glsl-opt"
          %4 = OpString ""
          %5 = OpString "pairs"
          %6 = OpString "int"
          %7 = OpString "first"
          %8 = OpString "uint"
          %9 = OpString "second"
         %10 = OpString "Pair"
         %11 = OpString "query"
         %12 = OpString "rayQueryEXT"
         %13 = OpString "@rayQueryEXT"
         %14 = OpString "COUNT"
         %15 = OpString "Node"
         %16 = OpString "@Node"
         %17 = OpString "next"
         %18 = OpString "float"
         %19 = OpString "values"
         %20 = OpString "head"
         %21 = OpString "bool"
         %22 = OpString "is_lit"
         %23 = OpString "turn"
         %24 = OpString "Scene"
         %25 = OpString "gl_Position"
         %26 = OpString "gl_PointSize"
         %27 = OpString "gl_ClipDistance"
         %28 = OpString "gl_CullDistance"
         %29 = OpString "gl_PerVertex"
               OpName %COUNT "COUNT"
               OpName %Scene "Scene"
               OpMemberName %Scene 0 "head"
               OpMemberName %Scene 1 "is_lit"
               OpMemberName %Scene 2 "turn"
               OpName %Node "Node"
               OpMemberName %Node 0 "next"
               OpMemberName %Node 1 "values"
               OpName %32 ""
               OpName %gl_PerVertex "gl_PerVertex"
               OpMemberName %gl_PerVertex 0 "gl_Position"
               OpMemberName %gl_PerVertex 1 "gl_PointSize"
               OpMemberName %gl_PerVertex 2 "gl_ClipDistance"
               OpMemberName %gl_PerVertex 3 "gl_CullDistance"
               OpName %34 ""
               OpName %main "main"
               OpName %Pair "Pair"
               OpMemberName %Pair 0 "first"
               OpMemberName %Pair 1 "second"
               OpDecorate %COUNT SpecId 0
               OpDecorate %Scene Block
               OpMemberDecorate %Scene 0 Offset 0
               OpMemberDecorate %Scene 1 Offset 8
               OpMemberDecorate %Scene 2 ColMajor
               OpMemberDecorate %Scene 2 MatrixStride 16
               OpMemberDecorate %Scene 2 Offset 16
               OpDecorate %31 ArrayStride 4
               OpDecorate %Node Block
               OpMemberDecorate %Node 0 Offset 0
               OpMemberDecorate %Node 1 Offset 8
               OpDecorate %32 DescriptorSet 0
               OpDecorate %32 Binding 0
               OpDecorate %gl_PerVertex Block
               OpMemberDecorate %gl_PerVertex 0 BuiltIn Position
               OpMemberDecorate %gl_PerVertex 1 BuiltIn PointSize
               OpMemberDecorate %gl_PerVertex 2 BuiltIn ClipDistance
               OpMemberDecorate %gl_PerVertex 3 BuiltIn CullDistance
        %int = OpTypeInt 32 1
      %COUNT = OpSpecConstant %int 3
      %int_1 = OpConstant %int 1
         %30 = OpSpecConstantOp %int IAdd %COUNT %int_1
               OpTypeForwardPointer %PhysicalStorageBuffer_Node PhysicalStorageBuffer
       %uint = OpTypeInt 32 0
      %float = OpTypeFloat 32
    %v3float = OpTypeVector %float 3
%mat2v3float = OpTypeMatrix %v3float 2
      %Scene = OpTypeStruct %PhysicalStorageBuffer_Node %uint %mat2v3float
         %31 = OpTypeRuntimeArray %float
       %Node = OpTypeStruct %PhysicalStorageBuffer_Node %31
%PhysicalStorageBuffer_Node = OpTypePointer PhysicalStorageBuffer %Node
%Uniform_Scene = OpTypePointer Uniform %Scene
         %32 = OpVariable %Uniform_Scene Uniform
    %v4float = OpTypeVector %float 4
     %uint_1 = OpConstant %uint 1
         %33 = OpTypeArray %float %uint_1
%gl_PerVertex = OpTypeStruct %v4float %float %33 %33
%Output_gl_PerVertex = OpTypePointer Output %gl_PerVertex
         %34 = OpVariable %Output_gl_PerVertex Output
       %void = OpTypeVoid
%debug_source = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugSource %1
   %uint_100 = OpConstant %uint 100
     %uint_4 = OpConstant %uint 4
     %uint_2 = OpConstant %uint 2
         %35 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugCompilationUnit %uint_100 %uint_4 %debug_source %uint_2
         %36 = OpTypeFunction %void
     %uint_3 = OpConstant %uint 3
         %37 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeFunction %uint_3 %void
    %uint_12 = OpConstant %uint 12
     %uint_0 = OpConstant %uint 0
 %debug_main = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunction %2 %37 %debug_source %uint_12 %uint_0 %35 %2 %uint_3 %uint_12
         %38 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugEntryPoint %debug_main %35 %3 %4
     %v2uint = OpTypeVector %uint 2
       %Pair = OpTypeStruct %int %v2uint
         %39 = OpTypeArray %Pair %30
         %40 = OpTypeArray %39 %uint_2
%Function_40 = OpTypePointer Function %40
    %uint_32 = OpConstant %uint 32
  %debug_int = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeBasic %6 %uint_32 %uint_4 %uint_0
%debug_first = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %7 %debug_int %debug_source %uint_0 %uint_0 %uint_0 %uint_0 %uint_3
     %uint_6 = OpConstant %uint 6
 %debug_uint = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeBasic %8 %uint_32 %uint_6 %uint_0
         %41 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeVector %debug_uint %uint_2
%debug_second = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %9 %41 %debug_source %uint_0 %uint_0 %uint_0 %uint_0 %uint_3
%uint_131075 = OpConstant %uint 131075
 %debug_Pair = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeComposite %10 %uint_1 %debug_source %uint_0 %uint_0 %35 %10 %uint_0 %uint_131075 %debug_first %debug_second
         %42 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeArray %debug_Pair %uint_2 %30
    %uint_13 = OpConstant %uint 13
%debug_pairs = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %5 %42 %debug_source %uint_13 %uint_0 %debug_main %uint_4
         %43 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugExpression
         %44 = OpTypeRayQueryKHR
%Function_44 = OpTypePointer Function %44
         %45 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugInfoNone
%debug_rayQueryEXT = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeComposite %12 %uint_1 %debug_source %uint_0 %uint_0 %35 %13 %45 %uint_3
    %uint_14 = OpConstant %uint 14
%debug_query = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLocalVariable %11 %debug_rayQueryEXT %debug_source %uint_14 %uint_0 %debug_main %uint_4
      %int_0 = OpConstant %int 0
%Uniform_PhysicalStorageBuffer_Node = OpTypePointer Uniform %PhysicalStorageBuffer_Node
%PhysicalStorageBuffer_PhysicalStorageBuffer_Node = OpTypePointer PhysicalStorageBuffer %PhysicalStorageBuffer_Node
%PhysicalStorageBuffer_float = OpTypePointer PhysicalStorageBuffer %float
  %float_0_5 = OpConstant %float 0.5
%Output_float = OpTypePointer Output %float
     %uint_7 = OpConstant %uint 7
     %uint_8 = OpConstant %uint 8
%debug_COUNT = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %14 %debug_int %debug_source %uint_7 %uint_0 %35 %14 %COUNT %uint_8
    %uint_19 = OpConstant %uint 19
 %debug_Node = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeComposite %15 %uint_1 %debug_source %uint_0 %uint_0 %35 %16 %45 %uint_19
  %uint_5349 = OpConstant %uint 5349
         %46 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypePointer %debug_Node %uint_5349 %uint_0
    %uint_64 = OpConstant %uint 64
 %debug_next = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %17 %46 %debug_source %uint_0 %uint_0 %uint_0 %uint_64 %uint_3
%debug_float = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeBasic %18 %uint_32 %uint_3 %uint_0
         %47 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeArray %debug_float %uint_0
%debug_values = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %19 %47 %debug_source %uint_0 %uint_0 %uint_64 %uint_0 %uint_3
%debug_Node_48 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeComposite %15 %uint_1 %debug_source %uint_0 %uint_0 %35 %15 %uint_0 %uint_3 %debug_next %debug_values
         %49 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypePointer %debug_Node_48 %uint_5349 %uint_0
 %debug_head = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %20 %49 %debug_source %uint_0 %uint_0 %uint_0 %uint_64 %uint_3
 %debug_bool = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeBasic %21 %uint_32 %uint_2 %uint_0
%debug_is_lit = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %22 %debug_bool %debug_source %uint_0 %uint_0 %uint_64 %uint_32 %uint_3
         %50 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeVector %debug_float %uint_3
       %bool = OpTypeBool
       %true = OpConstantTrue %bool
         %51 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMatrix %50 %uint_2 %true
   %uint_128 = OpConstant %uint 128
   %uint_256 = OpConstant %uint 256
 %debug_turn = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %23 %51 %debug_source %uint_0 %uint_0 %uint_128 %uint_256 %uint_3
   %uint_384 = OpConstant %uint 384
%debug_Scene = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeComposite %24 %uint_1 %debug_source %uint_0 %uint_0 %35 %24 %uint_384 %uint_3 %debug_head %debug_is_lit %debug_turn
    %uint_11 = OpConstant %uint 11
     %debug_ = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %4 %debug_Scene %debug_source %uint_11 %uint_0 %35 %4 %32 %uint_8
         %52 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeVector %debug_float %uint_4
%debug_gl_Position = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %25 %52 %debug_source %uint_0 %uint_0 %uint_0 %uint_0 %uint_3
%debug_gl_PointSize = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %26 %debug_float %debug_source %uint_0 %uint_0 %uint_0 %uint_0 %uint_3
         %53 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeArray %debug_float %uint_1
%debug_gl_ClipDistance = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %27 %53 %debug_source %uint_0 %uint_0 %uint_0 %uint_0 %uint_3
%debug_gl_CullDistance = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeMember %28 %53 %debug_source %uint_0 %uint_0 %uint_0 %uint_0 %uint_3
%debug_gl_PerVertex = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugTypeComposite %29 %uint_1 %debug_source %uint_0 %uint_0 %35 %29 %uint_0 %uint_131075 %debug_gl_Position %debug_gl_PointSize %debug_gl_ClipDistance %debug_gl_CullDistance
  %debug__54 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugGlobalVariable %4 %debug_gl_PerVertex %debug_source %uint_0 %uint_0 %35 %4 %34 %uint_8
    %uint_15 = OpConstant %uint 15
    %uint_16 = OpConstant %uint 16
       %main = OpFunction %void None %36
         %55 = OpLabel
         %56 = OpVariable %Function_40 Function
         %57 = OpVariable %Function_44 Function
         %58 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugScope %debug_main
         %59 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_12 %uint_12 %uint_0 %uint_0
         %60 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugFunctionDefinition %debug_main %main
         %61 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_13 %uint_13 %uint_0 %uint_0
         %62 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugDeclare %debug_pairs %56 %43
         %63 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_14 %uint_14 %uint_0 %uint_0
         %64 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugDeclare %debug_query %57 %43
         %65 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_15 %uint_15 %uint_0 %uint_0
         %66 = OpAccessChain %Uniform_PhysicalStorageBuffer_Node %32 %int_0
         %67 = OpLoad %PhysicalStorageBuffer_Node %66
         %68 = OpAccessChain %PhysicalStorageBuffer_PhysicalStorageBuffer_Node %67 %int_0
         %69 = OpLoad %PhysicalStorageBuffer_Node %68 Aligned 16
         %70 = OpAccessChain %PhysicalStorageBuffer_float %69 %int_1 %int_0
         %71 = OpLoad %float %70 Aligned 8
         %72 = OpFMul %float %71 %float_0_5
         %73 = OpAccessChain %Output_float %34 %int_0 %int_0
               OpStore %73 %72
         %74 = OpExtInst %void %NonSemantic_Shader_DebugInfo DebugLine %debug_source %uint_16 %uint_16 %uint_0 %uint_0
               OpReturn
               OpFunctionEnd
