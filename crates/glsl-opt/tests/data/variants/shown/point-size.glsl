// program: the default size yields to the shader's, and the fixed one does not
// option: from-opengl
// state: point-size=default
// state: point-size=fixed
// shader: vert
void main() { gl_Position = gl_Vertex; gl_PointSize = 3.0; }
// ----
; point-size=default
(stage vert)
(language 110 vulkan)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex (location 0) assigned_location)
(output float gl_PointSize built_in)
(function main ()
  (let %1 gl_Vertex)
  (assign gl_Position (construct vec4 (swizzle %1 xy) (mul (add (swizzle %1 z) (swizzle %1 w)) 0.5) (swizzle %1 w)))
  (assign gl_PointSize 3.0))
; point-size=fixed
(stage vert)
(language 110 vulkan)
(block DefaultUniforms std140 (float gl_FixedPointSize (offset 8)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex (location 0) assigned_location)
(output float gl_PointSize built_in)
(function main ()
  (let %1 gl_Vertex)
  (assign gl_Position (construct vec4 (swizzle %1 xy) (mul (add (swizzle %1 z) (swizzle %1 w)) 0.5) (swizzle %1 w)))
  (assign gl_PointSize (member %DefaultUniforms gl_FixedPointSize)))
