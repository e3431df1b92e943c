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
(stage vert)
(language 430 vulkan)
(block DefaultUniforms std140 (uint subroutine.vert.pick (offset 0)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output vec4 gl_Position built_in)
(subroutine "near" 0 assigned "Pick")
(subroutine "far" 1 assigned "Pick")
(subroutine_uniform "pick" 0 assigned "Pick" uint called)
(function main ()
  (let (vec4 %1) (call subroutine.Pick (member %DefaultUniforms subroutine.vert.pick)))
  (assign gl_Position %1))
(function subroutine.Pick ((uint index))
  (local vec4 %1)
  (switch index
    (case (0u default)
      (assign %1 (call near))
      (break))
    (case (1u)
      (assign %1 (call far))
      (break)))
  (return %1))
(function near () (return (vec4 0.0)))
(function far () (return (vec4 1.0)))

(language 430 vulkan)
(block DefaultUniforms std140 ((array (array uint 3) 2) subroutine.frag.pick (offset 16)) (uint subroutine.frag.dim (offset 112)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output float shade (location 0) assigned_location)
(subroutine "full" 3 "Pick")
(subroutine "none" 0 assigned "Pick" "Dim")
(subroutine_uniform "pick" 1 "Pick" (array (array uint 3) 2) called)
(subroutine_uniform "dim" 0 assigned "Dim" uint called)
(function main ()
  (let (float %1) (call subroutine.Pick (element (element (member %DefaultUniforms subroutine.frag.pick) 1) 2)))
  (let (float %2) (call subroutine.Dim (member %DefaultUniforms subroutine.frag.dim)))
  (assign shade (add %1 %2)))
(function subroutine.Pick ((uint index))
  (local float %1)
  (switch index
    (case (3u default)
      (assign %1 (call full))
      (break))
    (case (0u)
      (assign %1 (call none))
      (break)))
  (return %1))
(function subroutine.Dim ((uint index))
  (switch index
    (case (0u default)
      (let (float %1) (call none))
      (break)))
  (return %1))
(function full () (return 1.0))
(function none () (return 0.0))
