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
frag
  outputs: "shade" location=0 type="float"
  subroutine_uniforms: "pick[0]" array_length=3 compatible=[3,0] location=1 uniform="subroutine.frag.pick[0]"
  subroutine_uniforms: "pick[1]" array_length=3 compatible=[3,0] location=4 uniform="subroutine.frag.pick[1]"
  subroutine_uniforms: "dim" compatible=[0] location=0 uniform="subroutine.frag.dim"
  subroutines: "full" index=3
  subroutines: "none" index=0
  uniforms: "subroutine.frag.pick[0]" array_length=3 location=1 type="uint"
  uniforms: "subroutine.frag.pick[1]" array_length=3 location=4 type="uint"
  uniforms: "subroutine.frag.dim" location=7 type="uint"
vert
  outputs: "gl_Position" built_in="gl_Position" type="vec4"
  subroutine_uniforms: "pick" compatible=[0,1] location=0 uniform="subroutine.vert.pick"
  subroutines: "near" index=0
  subroutines: "far" index=1
  uniforms: "subroutine.vert.pick" location=0 type="uint"
