// program: each name has a buffer of its own
// option: from-opengl
// option: capture Trail.age speed
// option: separate buffers
// state: default
// shader: vert
#version 400
in vec4 place;
out vec3 speed;
out Trail { float age; ivec2 marks[3]; } trail;
void main() { gl_Position = place; speed = place.zyx; trail.age = place.w; trail.marks[1] = ivec2(place); }
// ----
; default
(stage vert)
(language 400 vulkan)
(modes (xfb_stride 0 4) (xfb_stride 1 12))
(input vec4 place (location 0) assigned_location)
(output vec3 speed (location 0) (xfb_buffer 1) (xfb_offset 0) assigned_location keep)
(block Trail (float age) ((array ivec2 3) marks))
(output Trail trail (location 1) assigned_location)
(output vec4 gl_Position built_in)
(output float xfb5_Trail_age (location 5) (xfb_buffer 0) (xfb_offset 0) assigned_location keep)
(function main ()
  (let %1 place)
  (assign speed (swizzle %1 zyx))
  (let %2 (swizzle %1 w))
  (assign (member trail age) %2)
  (assign (element (member trail marks) 1) (convert ivec2 (swizzle %1 xy)))
  (assign gl_Position (construct vec4 (swizzle %1 xy) (mul (add (swizzle %1 z) %2) 0.5) (swizzle %1 w)))
  (assign xfb5_Trail_age %2))
