#version 450
// The only use is dead code, and still the shader runs for each sample.
out vec4 color;
void main() {
    int unused = gl_SampleID;
    color = vec4(1);
}
// ----
FRAG
DCL SV[0], SAMPLEID
DCL OUT[0], COLOR
IMM[0] UINT32 {1065353216, 0, 0, 0}
  0: MOV OUT[0], IMM[0].xxxx
  1: END
