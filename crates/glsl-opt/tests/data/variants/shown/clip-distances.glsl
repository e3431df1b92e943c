// program: Vulkan has no switches for a shader's own distances
// option: from-opengl
// state: planes=2
// shader: vert
#version 130
in vec4 place;
void main() { gl_Position = place; gl_ClipDistance[0] = place.x; gl_ClipDistance[1] = place.y; }
// ----
; planes=2
(stage vert)
(language 130 vulkan)
(input vec4 place (location 0) assigned_location)
(output vec4 gl_Position built_in)
(output (array float 2) gl_ClipDistance built_in)
(function main ()
  (let %1 place)
  (assign gl_Position (construct vec4 (swizzle %1 xy) (mul (add (swizzle %1 z) (swizzle %1 w)) 0.5) (swizzle %1 w)))
  (assign (element gl_ClipDistance 0) 0.0)
  (assign (element gl_ClipDistance 1) (swizzle %1 y)))
