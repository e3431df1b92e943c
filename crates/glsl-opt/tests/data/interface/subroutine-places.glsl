// program: in the default block
// option: from-opengl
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
// program: in constant registers
// option: tgsi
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
// ----
place: kind=DefaultBlock name="DefaultUniforms" array_size=1 stages=Stages(3) descriptor_count=1 size=112
place: kind=Subroutine resource=Some(0) name="pick" ty=0x1405 array_size=1 stages=Stages(1)
place: kind=Subroutine resource=Some(0) name="pick[0][0]" ty=0x1405 array_size=3 stages=Stages(2) offset=16 array_stride=16
place: kind=Subroutine resource=Some(1) name="pick[1][0]" ty=0x1405 array_size=3 stages=Stages(2) offset=64 array_stride=16
place: kind=Subroutine resource=Some(0) name="pick" ty=0x1405 array_size=1 stages=Stages(1)
place: kind=Subroutine resource=Some(0) name="pick[0][0]" ty=0x1405 array_size=3 stages=Stages(2)
place: kind=Subroutine resource=Some(1) name="pick[1][0]" ty=0x1405 array_size=3 stages=Stages(2) register=3
