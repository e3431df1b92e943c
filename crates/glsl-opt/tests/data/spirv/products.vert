// A product's instruction follows from the shapes of its operands, with a scalar on either side.
#version 450
layout(binding = 0) uniform Values { mat2 m; vec2 v; ivec2 iv; float f; int i; };
layout(location = 0) out int integer;
layout(location = 1) out ivec2 integers;
layout(location = 2) out float scalar;
layout(location = 3) out vec2 vectors[5];
layout(location = 8) out mat2 matrices[4];
void main() {
    integer = i * i;
    integers = i * iv;
    scalar = f * f;
    vectors[0] = v * v;
    vectors[1] = v * f;
    vectors[2] = f * v;
    vectors[3] = v * m;
    vectors[4] = m * v;
    matrices[0] = m * f;
    matrices[1] = f * m;
    matrices[2] = m * m;
    matrices[3] = outerProduct(v, v);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %integer %integers %scalar %vectors %matrices
               OpName %Values "Values"
               OpMemberName %Values 0 "m"
               OpMemberName %Values 1 "v"
               OpMemberName %Values 2 "iv"
               OpMemberName %Values 3 "f"
               OpMemberName %Values 4 "i"
               OpName %1 ""
               OpName %integer "integer"
               OpName %integers "integers"
               OpName %scalar "scalar"
               OpName %vectors "vectors"
               OpName %matrices "matrices"
               OpName %main "main"
               OpDecorate %Values Block
               OpMemberDecorate %Values 0 ColMajor
               OpMemberDecorate %Values 0 MatrixStride 16
               OpMemberDecorate %Values 0 Offset 0
               OpMemberDecorate %Values 1 Offset 32
               OpMemberDecorate %Values 2 Offset 40
               OpMemberDecorate %Values 3 Offset 48
               OpMemberDecorate %Values 4 Offset 52
               OpDecorate %1 DescriptorSet 0
               OpDecorate %1 Binding 0
               OpDecorate %integer Location 0
               OpDecorate %integers Location 1
               OpDecorate %scalar Location 2
               OpDecorate %vectors Location 3
               OpDecorate %matrices Location 8
      %float = OpTypeFloat 32
    %v2float = OpTypeVector %float 2
%mat2v2float = OpTypeMatrix %v2float 2
        %int = OpTypeInt 32 1
      %v2int = OpTypeVector %int 2
     %Values = OpTypeStruct %mat2v2float %v2float %v2int %float %int
%Uniform_Values = OpTypePointer Uniform %Values
          %1 = OpVariable %Uniform_Values Uniform
 %Output_int = OpTypePointer Output %int
    %integer = OpVariable %Output_int Output
%Output_v2int = OpTypePointer Output %v2int
   %integers = OpVariable %Output_v2int Output
%Output_float = OpTypePointer Output %float
     %scalar = OpVariable %Output_float Output
       %uint = OpTypeInt 32 0
     %uint_5 = OpConstant %uint 5
          %2 = OpTypeArray %v2float %uint_5
   %Output_2 = OpTypePointer Output %2
    %vectors = OpVariable %Output_2 Output
     %uint_4 = OpConstant %uint 4
          %3 = OpTypeArray %mat2v2float %uint_4
   %Output_3 = OpTypePointer Output %3
   %matrices = OpVariable %Output_3 Output
       %void = OpTypeVoid
          %4 = OpTypeFunction %void
      %int_4 = OpConstant %int 4
%Uniform_int = OpTypePointer Uniform %int
      %int_2 = OpConstant %int 2
%Uniform_v2int = OpTypePointer Uniform %v2int
      %int_3 = OpConstant %int 3
%Uniform_float = OpTypePointer Uniform %float
      %int_0 = OpConstant %int 0
      %int_1 = OpConstant %int 1
%Uniform_v2float = OpTypePointer Uniform %v2float
%Output_v2float = OpTypePointer Output %v2float
%Uniform_mat2v2float = OpTypePointer Uniform %mat2v2float
%Output_mat2v2float = OpTypePointer Output %mat2v2float
       %main = OpFunction %void None %4
          %5 = OpLabel
          %6 = OpAccessChain %Uniform_int %1 %int_4
          %7 = OpLoad %int %6
          %8 = OpIMul %int %7 %7
               OpStore %integer %8
          %9 = OpCompositeConstruct %v2int %7 %7
         %10 = OpAccessChain %Uniform_v2int %1 %int_2
         %11 = OpLoad %v2int %10
         %12 = OpIMul %v2int %9 %11
               OpStore %integers %12
         %13 = OpAccessChain %Uniform_float %1 %int_3
         %14 = OpLoad %float %13
         %15 = OpFMul %float %14 %14
               OpStore %scalar %15
         %16 = OpAccessChain %Uniform_v2float %1 %int_1
         %17 = OpLoad %v2float %16
         %18 = OpFMul %v2float %17 %17
         %19 = OpAccessChain %Output_v2float %vectors %int_0
               OpStore %19 %18
         %20 = OpVectorTimesScalar %v2float %17 %14
         %21 = OpAccessChain %Output_v2float %vectors %int_1
               OpStore %21 %20
         %22 = OpVectorTimesScalar %v2float %17 %14
         %23 = OpAccessChain %Output_v2float %vectors %int_2
               OpStore %23 %22
         %24 = OpAccessChain %Uniform_mat2v2float %1 %int_0
         %25 = OpLoad %mat2v2float %24
         %26 = OpVectorTimesMatrix %v2float %17 %25
         %27 = OpAccessChain %Output_v2float %vectors %int_3
               OpStore %27 %26
         %28 = OpMatrixTimesVector %v2float %25 %17
         %29 = OpAccessChain %Output_v2float %vectors %int_4
               OpStore %29 %28
         %30 = OpMatrixTimesScalar %mat2v2float %25 %14
         %31 = OpAccessChain %Output_mat2v2float %matrices %int_0
               OpStore %31 %30
         %32 = OpMatrixTimesScalar %mat2v2float %25 %14
         %33 = OpAccessChain %Output_mat2v2float %matrices %int_1
               OpStore %33 %32
         %34 = OpMatrixTimesMatrix %mat2v2float %25 %25
         %35 = OpAccessChain %Output_mat2v2float %matrices %int_2
               OpStore %35 %34
         %36 = OpOuterProduct %mat2v2float %17 %17
         %37 = OpAccessChain %Output_mat2v2float %matrices %int_3
               OpStore %37 %36
               OpReturn
               OpFunctionEnd
