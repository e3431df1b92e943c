// Each vector is gathered in the fewest instructions.
#version 450
layout(location = 0) in vec4 a;
layout(location = 1) in vec4 b;
layout(location = 2) in vec3 c;
layout(location = 3) in float s;
layout(location = 0) out vec4 nothing;
layout(location = 1) out vec4 shuffled;
layout(location = 2) out vec4 with_constants;
layout(location = 3) out vec4 inserted;
layout(location = 4) out vec4 constructed;
layout(location = 5) out vec4 assigned;
layout(location = 6) out vec4 three_sources;
layout(location = 7) out vec4 scaled;
void main() {
    nothing = vec4(a.xy, a.wz.yx);
    shuffled = vec4(a.z, b.xy, a.x);
    with_constants = vec4(0.0, c.zx, 1.0);
    inserted = vec4(a.xy, s, a.w);
    constructed = vec4(c, s);
    vec4 v;
    v.x = s;
    v.yzw = c;
    assigned = v;
    three_sources = vec4(a.y, b.y, c.y, a.x);
    scaled = a * vec4(s);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %a %b %c %s %nothing %shuffled %with_constants %inserted %constructed %assigned %three_sources %scaled
               OpName %a "a"
               OpName %b "b"
               OpName %c "c"
               OpName %s "s"
               OpName %nothing "nothing"
               OpName %shuffled "shuffled"
               OpName %with_constants "with_constants"
               OpName %inserted "inserted"
               OpName %constructed "constructed"
               OpName %assigned "assigned"
               OpName %three_sources "three_sources"
               OpName %scaled "scaled"
               OpName %main "main"
               OpDecorate %a Location 0
               OpDecorate %b Location 1
               OpDecorate %c Location 2
               OpDecorate %s Location 3
               OpDecorate %nothing Location 0
               OpDecorate %shuffled Location 1
               OpDecorate %with_constants Location 2
               OpDecorate %inserted Location 3
               OpDecorate %constructed Location 4
               OpDecorate %assigned Location 5
               OpDecorate %three_sources Location 6
               OpDecorate %scaled Location 7
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
%Input_v4float = OpTypePointer Input %v4float
          %a = OpVariable %Input_v4float Input
          %b = OpVariable %Input_v4float Input
    %v3float = OpTypeVector %float 3
%Input_v3float = OpTypePointer Input %v3float
          %c = OpVariable %Input_v3float Input
%Input_float = OpTypePointer Input %float
          %s = OpVariable %Input_float Input
%Output_v4float = OpTypePointer Output %v4float
    %nothing = OpVariable %Output_v4float Output
   %shuffled = OpVariable %Output_v4float Output
%with_constants = OpVariable %Output_v4float Output
   %inserted = OpVariable %Output_v4float Output
%constructed = OpVariable %Output_v4float Output
   %assigned = OpVariable %Output_v4float Output
%three_sources = OpVariable %Output_v4float Output
     %scaled = OpVariable %Output_v4float Output
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
    %float_0 = OpConstant %float 0.0
    %float_1 = OpConstant %float 1.0
    %v2float = OpTypeVector %float 2
          %2 = OpConstantComposite %v2float %float_0 %float_1
       %main = OpFunction %void None %1
          %3 = OpLabel
          %4 = OpLoad %v4float %a
               OpStore %nothing %4
          %5 = OpLoad %v4float %b
          %6 = OpVectorShuffle %v4float %4 %5 2 4 5 0
               OpStore %shuffled %6
          %7 = OpLoad %v3float %c
          %8 = OpVectorShuffle %v4float %2 %7 0 4 2 1
               OpStore %with_constants %8
          %9 = OpLoad %float %s
         %10 = OpCompositeInsert %v4float %9 %4 2
               OpStore %inserted %10
         %11 = OpCompositeConstruct %v4float %7 %9
               OpStore %constructed %11
         %12 = OpCompositeConstruct %v4float %9 %7
               OpStore %assigned %12
         %13 = OpVectorShuffle %v4float %4 %5 1 5 0 0
         %14 = OpVectorShuffle %v4float %13 %7 0 1 5 3
               OpStore %three_sources %14
         %15 = OpVectorTimesScalar %v4float %4 %9
               OpStore %scaled %15
               OpReturn
               OpFunctionEnd
