// fix-ups: window
// base instance: yes
// shader: vert
#version 400
out float depth;
void main() { gl_Position = vec4(gl_VertexID, gl_InstanceID, 0, 1); depth = 0.0; }
// shader: frag
#version 400
layout(pixel_center_integer) in vec4 gl_FragCoord;
in float depth;
out vec4 color;
void main() { color = gl_FragCoord + dFdy(depth) + dFdx(depth) + interpolateAtOffset(depth, gl_SamplePosition); }
// ----
(stage vert)
(language 400 vulkan)
(output float depth (location 0) assigned_location)
(output vec4 gl_Position built_in)
(input int gl_VertexIndex built_in)
(input int gl_InstanceIndex built_in)
(input int gl_BaseInstance built_in)
(function main ()
  (assign gl_Position (construct vec4 (convert float gl_VertexIndex) (convert float (sub gl_InstanceIndex gl_BaseInstance)) 0.0 1.0))
  (assign depth 0.0)
  (assign gl_Position y (neg (swizzle gl_Position y)))
  (assign gl_Position z (mul (add (swizzle gl_Position z) (swizzle gl_Position w)) 0.5)))

(language 400 vulkan)
(block DefaultUniforms std140 (float gl_FramebufferHeight (offset 0)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(input vec4 gl_FragCoord built_in redeclared)
(input float depth (location 0) assigned_location)
(output vec4 color (location 0) assigned_location)
(input vec2 gl_SamplePosition built_in)
(function main ()
  (let %1 (add (add (sub (construct vec4 (swizzle gl_FragCoord x) (sub (member %DefaultUniforms gl_FramebufferHeight) (swizzle gl_FragCoord y)) (swizzle gl_FragCoord z) (swizzle gl_FragCoord w)) (vec4 0.5 0.5 0.0 0.0)) (neg (dfdy depth))) (dfdx depth)))
  (let (float %2) (intrinsic interpolateAtOffset depth (mul (construct vec2 (swizzle gl_SamplePosition x) (sub 1.0 (swizzle gl_SamplePosition y))) (vec2 1.0 -1.0))))
  (assign color (add %1 %2)))
