// program: user planes clip `gl_ClipVertex`
// option: from-opengl
// state: planes=5
// state: default
// shader: vert
void main() { gl_Position = gl_Vertex; gl_ClipVertex = gl_Color; }
// ----
; planes=5
(stage vert)
(language 110 vulkan)
(block DefaultUniforms std140 ((array vec4 3) gl_UserClipPlanes (offset 16)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex (location 0) assigned_location)
(input vec4 gl_Color (location 3) assigned_location)
(output (array float 3) gl_ClipDistance built_in)
(function main ()
  (let %1 gl_Vertex)
  (assign gl_Position (construct vec4 (swizzle %1 xy) (mul (add (swizzle %1 z) (swizzle %1 w)) 0.5) (swizzle %1 w)))
  (let %2 gl_Color)
  (assign (element gl_ClipDistance 0) (dot %2 (element (member %DefaultUniforms gl_UserClipPlanes) 0)))
  (assign (element gl_ClipDistance 1) 0.0)
  (assign (element gl_ClipDistance 2) (dot %2 (element (member %DefaultUniforms gl_UserClipPlanes) 2))))
; default
(stage vert)
(language 110 vulkan)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex (location 0) assigned_location)
(function main ()
  (let %1 gl_Vertex)
  (assign gl_Position (construct vec4 (swizzle %1 xy) (mul (add (swizzle %1 z) (swizzle %1 w)) 0.5) (swizzle %1 w))))
