// `FMix` and `FClamp` take three operands of one type, so a scalar is widened, once. Both halves of `frexp` share one
// `FrexpStruct`.
#version 450
layout(location = 0) in vec2 a;
layout(location = 1) in vec2 b;
layout(location = 2) in float t;
layout(location = 0) out vec2 results[7];
void main() {
    results[0] = mix(a, b, t);
    results[1] = fma(a, b, a);
    results[2] = clamp(a, 0.0, t);
    results[3] = pow(a, b);
    results[4] = round(a);
    ivec2 exponent;
    results[5] = frexp(a, exponent);
    results[6] = ldexp(b, exponent);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
   %GLSL_std = OpExtInstImport "GLSL.std.450"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %a %b %t %results
               OpExecutionMode %main OriginUpperLeft
               OpName %a "a"
               OpName %b "b"
               OpName %t "t"
               OpName %results "results"
               OpName %main "main"
               OpDecorate %a Location 0
               OpDecorate %b Location 1
               OpDecorate %t Location 2
               OpDecorate %results Location 0
      %float = OpTypeFloat 32
    %v2float = OpTypeVector %float 2
%Input_v2float = OpTypePointer Input %v2float
          %a = OpVariable %Input_v2float Input
          %b = OpVariable %Input_v2float Input
%Input_float = OpTypePointer Input %float
          %t = OpVariable %Input_float Input
       %uint = OpTypeInt 32 0
     %uint_7 = OpConstant %uint 7
          %1 = OpTypeArray %v2float %uint_7
   %Output_1 = OpTypePointer Output %1
    %results = OpVariable %Output_1 Output
       %void = OpTypeVoid
          %2 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
%Output_v2float = OpTypePointer Output %v2float
      %int_1 = OpConstant %int 1
      %int_2 = OpConstant %int 2
    %float_0 = OpConstant %float 0.0
          %3 = OpConstantComposite %v2float %float_0 %float_0
      %int_3 = OpConstant %int 3
      %int_4 = OpConstant %int 4
      %v2int = OpTypeVector %int 2
          %4 = OpTypeStruct %v2float %v2int
      %int_5 = OpConstant %int 5
      %int_6 = OpConstant %int 6
       %main = OpFunction %void None %2
          %5 = OpLabel
          %6 = OpLoad %v2float %a
          %7 = OpLoad %v2float %b
          %8 = OpLoad %float %t
          %9 = OpCompositeConstruct %v2float %8 %8
         %10 = OpExtInst %v2float %GLSL_std FMix %6 %7 %9
         %11 = OpAccessChain %Output_v2float %results %int_0
               OpStore %11 %10
         %12 = OpExtInst %v2float %GLSL_std Fma %6 %7 %6
         %13 = OpAccessChain %Output_v2float %results %int_1
               OpStore %13 %12
         %14 = OpExtInst %v2float %GLSL_std FClamp %6 %3 %9
         %15 = OpAccessChain %Output_v2float %results %int_2
               OpStore %15 %14
         %16 = OpExtInst %v2float %GLSL_std Pow %6 %7
         %17 = OpAccessChain %Output_v2float %results %int_3
               OpStore %17 %16
         %18 = OpExtInst %v2float %GLSL_std Round %6
         %19 = OpAccessChain %Output_v2float %results %int_4
               OpStore %19 %18
         %20 = OpExtInst %4 %GLSL_std FrexpStruct %6
         %21 = OpCompositeExtract %v2int %20 1
         %22 = OpCompositeExtract %v2float %20 0
         %23 = OpAccessChain %Output_v2float %results %int_5
               OpStore %23 %22
         %24 = OpExtInst %v2float %GLSL_std Ldexp %7 %21
         %25 = OpAccessChain %Output_v2float %results %int_6
               OpStore %25 %24
               OpReturn
               OpFunctionEnd
