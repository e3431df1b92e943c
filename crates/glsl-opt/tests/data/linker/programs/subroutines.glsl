// program: a stage's shaders share their subroutines, and two stages have their own of one name
// shader: vert
#version 430
subroutine vec4 Pick();
layout(location = 0) subroutine uniform Pick pick;
subroutine(Pick) vec4 origin() { return vec4(0.0); }
void main() { gl_Position = pick(); }
// shader: frag
#version 430
subroutine void Pick(inout float x);
subroutine uniform Pick pick[2];
subroutine(Pick) void twice(inout float x) { x *= 2.0; }
out float shade;
void main() { shade = 1.0; pick[1](shade); }
// shader: frag
#version 430
subroutine void Pick(inout float x);
layout(location = 0) subroutine uniform Pick pick[2];
layout(index = 0) subroutine(Pick) void negate(inout float x) { x = -x; }
// ----
(glsl-ir 1)
(stage vert)
(language 430)
(uniform uint subroutine.vert.pick (location 0) assigned_location)
(output vec4 gl_Position built_in)
(subroutine "origin" 0 assigned "Pick")
(subroutine_uniform "pick" 0 "Pick" uint called)
(function main ()
  (let (vec4 %1) (call subroutine.Pick subroutine.vert.pick))
  (assign gl_Position %1))
(function subroutine.Pick ((uint index))
  (switch index
    (case (0u default)
      (let (vec4 %1) (call origin))
      (break)))
  (return %1))
(function origin () (return (vec4 0.0)))
(glsl-ir 1)
(stage frag)
(language 430)
(uniform (array uint 2) subroutine.frag.pick (location 1) assigned_location)
(output float shade (location 0) assigned_location)
(subroutine "twice" 1 assigned "Pick")
(subroutine "negate" 0 "Pick")
(subroutine_uniform "pick" 0 "Pick" (array uint 2) called)
(function main ()
  (assign shade 1.0)
  (let %1 shade)
  (call subroutine.Pick (element subroutine.frag.pick 1) %1)
  (assign shade %1))
(function subroutine.Pick ((uint index) (inout float x))
  (let %1 x)
  (switch index
    (case (1u default)
      (call twice %1)
      (break))
    (case (0u)
      (call negate %1)
      (break)))
  (assign x %1))
(function twice ((inout float x)) (assign x (mul x 2.0)))
(function %1 ())
(function negate ((inout float x)) (assign x (neg x)))
