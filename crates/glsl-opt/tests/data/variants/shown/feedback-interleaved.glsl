// program: a whole output is decorated, and a part or a built-in is copied, before the fix-ups
// option: from-opengl
// option: capture speed gl_SkipComponents2 Trail.marks[1] gl_NextBuffer gl_Position
// state: window
// shader: vert
#version 400
in vec4 place;
out vec3 speed;
out Trail { float age; ivec2 marks[3]; } trail;
void main() { gl_Position = place; speed = place.zyx; trail.age = place.w; trail.marks[1] = ivec2(place); }
// ----
; window
(stage vert)
(language 400 vulkan)
(modes (xfb_stride 0 28) (xfb_stride 1 16))
(input vec4 place (location 0) assigned_location)
(output vec3 speed (location 0) (xfb_buffer 0) (xfb_offset 0) assigned_location keep)
(block Trail (float age) ((array ivec2 3) marks))
(output Trail trail (location 1) assigned_location)
(output vec4 gl_Position built_in)
(output ivec2 xfb5_Trail_marks_1 (location 5) (xfb_buffer 0) (xfb_offset 20) flat assigned_location keep)
(output vec4 xfb6_gl_Position (location 6) (xfb_buffer 1) (xfb_offset 0) assigned_location keep)
(function main ()
  (let %1 place)
  (assign speed (swizzle %1 zyx))
  (let %2 (swizzle %1 w))
  (assign (member trail age) %2)
  (let %3 (convert ivec2 (swizzle %1 xy)))
  (assign (element (member trail marks) 1) %3)
  (assign gl_Position (construct vec4 (swizzle %1 x) (neg (swizzle %1 y)) (mul (add (swizzle %1 z) %2) 0.5) (swizzle %1 w)))
  (assign xfb5_Trail_marks_1 %3)
  (assign xfb6_gl_Position %1))
