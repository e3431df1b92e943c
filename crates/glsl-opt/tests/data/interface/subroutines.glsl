// program: each stage has its own lists, and no selector is a uniform
// shader: vert
#version 430
subroutine vec4 Pick();
subroutine uniform Pick pick;
subroutine(Pick) vec4 near() { return vec4(0.0); }
subroutine(Pick) vec4 far() { return vec4(1.0); }
void main() { gl_Position = pick(); }
// shader: frag
#version 430
subroutine float Pick();
subroutine float Dim();
layout(location = 1) subroutine uniform Pick pick[2][3];
subroutine uniform Dim dim;
layout(index = 3) subroutine(Pick) float full() { return 1.0; }
subroutine(Pick, Dim) float none() { return 0.0; }
out float shade;
void main() { shade = pick[1][2]() + dim(); }
// look up: full
// look up: pick[1][2]
// ----
ProgramOutput 0: name="shade" ty=0x1406 array_size=1 referenced_by=Stages(2) location=Some(0) location_stride=1 location_index=Some(0)
VertexSubroutine 0: name="near"
VertexSubroutine 1: name="far"
FragmentSubroutine 0: name="none"
FragmentSubroutine 1:
FragmentSubroutine 2:
FragmentSubroutine 3: name="full"
VertexSubroutineUniform 0: name="pick" array_size=1 location=Some(0) location_stride=1 compatible_subroutines=[0,1]
FragmentSubroutineUniform 0: name="pick[0][0]" array_size=3 location=Some(1) location_stride=1 compatible_subroutines=[3,0]
FragmentSubroutineUniform 1: name="pick[1][0]" array_size=3 location=Some(4) location_stride=1 compatible_subroutines=[3,0]
FragmentSubroutineUniform 2: name="dim" array_size=1 location=Some(0) location_stride=1 compatible_subroutines=[0]
full: FragmentSubroutine index=Some(3) location=None
pick[1][2]: FragmentSubroutineUniform index=None location=Some(6)
