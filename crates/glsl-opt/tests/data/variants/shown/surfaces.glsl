// program: a window turns the picture over, and the uniforms of the state lie after the program's own
// option: from-opengl
// state: default
// state: window alpha=greater
// state: window viewport-flips lower-left planes=1 point-size=default
// shader: vert
#version 120
uniform sampler2D heights;
void main() { gl_Position = texture2D(heights, gl_Vertex.xy); }
// shader: frag
#version 120
uniform float gain;
void main() { gl_FragColor = vec4(gl_FragCoord.y, gl_PointCoord.y, dFdy(gl_FragCoord.x), gain); }
// ----
; default
(stage vert)
(language 120 vulkan)
(uniform sampler2D heights (set 0) (binding 1) assigned_binding)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex (location 0) assigned_location)
(function main ()
  (let %1 (texture sample heights (swizzle gl_Vertex xy)))
  (assign gl_Position (construct vec4 (swizzle %1 xy) (mul (add (swizzle %1 z) (swizzle %1 w)) 0.5) (swizzle %1 w))))
(language 120 vulkan)
(block DefaultUniforms std140 (float gain (offset 0)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output vec4 gl_FragColor (location 0) assigned_location)
(input vec4 gl_FragCoord built_in)
(input vec2 gl_PointCoord built_in)
(function main ()
  (let %1 gl_FragCoord)
  (assign gl_FragColor (construct vec4 (swizzle %1 y) (sub 1.0 (swizzle gl_PointCoord y)) (dfdy (swizzle %1 x)) (member %DefaultUniforms gain))))
; window alpha=greater
(stage vert)
(language 120 vulkan)
(uniform sampler2D heights (set 0) (binding 1) assigned_binding)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex (location 0) assigned_location)
(function main ()
  (let %1 (texture sample heights (swizzle gl_Vertex xy)))
  (assign gl_Position (construct vec4 (swizzle %1 x) (neg (swizzle %1 y)) (mul (add (swizzle %1 z) (swizzle %1 w)) 0.5) (swizzle %1 w))))
(language 120 vulkan)
(block DefaultUniforms std140 (float gain (offset 0)) (float gl_FramebufferHeight (offset 4)) (float gl_AlphaReference (offset 8)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output vec4 gl_FragColor (location 0) assigned_location)
(input vec4 gl_FragCoord built_in)
(input vec2 gl_PointCoord built_in)
(function main ()
  (let %1 gl_FragCoord)
  (let %2 (dfdy (swizzle %1 x)))
  (let %3 (member %DefaultUniforms gain))
  (if (not (less (member %DefaultUniforms gl_AlphaReference) %3)) (then (discard)))
  (assign gl_FragColor (construct vec4 (sub (member %DefaultUniforms gl_FramebufferHeight) (swizzle %1 y)) (swizzle gl_PointCoord y) (neg %2) %3)))
; window viewport-flips lower-left planes=1 point-size=default
(stage vert)
(language 120 vulkan)
(block DefaultUniforms std140 (float gl_FixedPointSize (offset 12)) ((array vec4 1) gl_UserClipPlanes (offset 16)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(uniform sampler2D heights (set 0) (binding 1) assigned_binding)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex (location 0) assigned_location)
(output (array float 1) gl_ClipDistance built_in)
(output float gl_PointSize built_in)
(function main ()
  (let %1 (texture sample heights (swizzle gl_Vertex xy)))
  (assign gl_Position (construct vec4 (swizzle %1 xy) (mul (add (swizzle %1 z) (swizzle %1 w)) 0.5) (swizzle %1 w)))
  (assign (element gl_ClipDistance 0) (dot %1 (element (member %DefaultUniforms gl_UserClipPlanes) 0)))
  (assign gl_PointSize (member %DefaultUniforms gl_FixedPointSize)))
(language 120 vulkan)
(block DefaultUniforms std140 (float gain (offset 0)) (float gl_FramebufferHeight (offset 4)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output vec4 gl_FragColor (location 0) assigned_location)
(input vec4 gl_FragCoord built_in)
(input vec2 gl_PointCoord built_in)
(function main ()
  (let %1 gl_FragCoord)
  (assign gl_FragColor (construct vec4 (sub (member %DefaultUniforms gl_FramebufferHeight) (swizzle %1 y)) (sub 1.0 (swizzle gl_PointCoord y)) (neg (dfdy (swizzle %1 x))) (member %DefaultUniforms gain))))
