#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_debug_printf : require
layout(buffer_reference) buffer Node;
uniform isubpassInputMS a;
void main() {
    0xFFFFFFFF, 017, 1u, 2l, 3UL, 4s, 5us, 0xE+1;
    .5, 1., 1e-1, 2.5f, 0.1lf, 0.1hf;
    nonuniformEXT f16mat2 b = nonuniformEXT(c);
    [[unroll, dependency_length(2)]] while (a) demote;
    debugPrintfEXT("a \"b\"\x41\101\n");
}
// ----
(qualify (layout buffer_reference) buffer Node)
(variables uniform Image(ImageType { class: Subpass, scalar: I32, dimension: D2, arrayed: false, multisampled: true, shadow: false }) a)
(function Void main)
  (, 4294967295 15 1:U32 2:I64 3:U64 4:I16 5:U16 (+ 14 1))
  (, 0.5:F32 1.0:F32 0.10000000149011612:F32 2.5:F32 0.1:F64 0.1:F16)
  (variables nonuniformEXT Matrix(F16, 2, 2) b=(call nonuniformEXT c))
  unroll dependency_length=2 (while a Demote)
  (call debugPrintfEXT "a \"b\"AA\n")
