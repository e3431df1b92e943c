// fix-ups: texture
// attachments: 2
// shader: vert
uniform float cut;
varying float own;
void main() {
    gl_Position = ftransform();
    gl_FrontColor = gl_Color;
    if (cut > 0.0) return;
    gl_TexCoord[1] = gl_MultiTexCoord1;
    own = gl_DepthRange.far;
}
// shader: frag
uniform vec4 tint;
uniform float cut;
varying float own;
void main() { gl_FragColor = gl_Color * gl_TexCoord[1] * tint * cut * own * gl_PointCoord.y; }
// ----
(stage vert)
(language 110 vulkan)
(struct gl_DepthRangeParameters (float near) (float far) (float diff))
(block DefaultUniforms std140 (float cut (offset 0)) (mat4 gl_ModelViewProjectionMatrix (offset 16)) (gl_DepthRangeParameters gl_DepthRange (offset 80)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output float own (location 0) assigned_location)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex (location 0) assigned_location)
(output vec4 gl_FrontColor (location 7) assigned_location)
(input vec4 gl_Color (location 3) assigned_location)
(output (array vec4 2) gl_TexCoord (location 8) assigned_location)
(input vec4 gl_MultiTexCoord1 (location 9) assigned_location)
(function main ()
  (assign gl_Position (product (member %DefaultUniforms gl_ModelViewProjectionMatrix) gl_Vertex))
  (assign gl_FrontColor gl_Color)
  (if (less 0.0 (member %DefaultUniforms cut))
    (then
      (assign gl_FrontColor (clamp gl_FrontColor (vec4 0.0) (vec4 1.0)))
      (assign gl_Position z (mul (add (swizzle gl_Position z) (swizzle gl_Position w)) 0.5))
      (return)))
  (assign (element gl_TexCoord 1) gl_MultiTexCoord1)
  (assign own (member (member %DefaultUniforms gl_DepthRange) far))
  (assign gl_FrontColor (clamp gl_FrontColor (vec4 0.0) (vec4 1.0)))
  (assign gl_Position z (mul (add (swizzle gl_Position z) (swizzle gl_Position w)) 0.5)))

(language 110 vulkan)
(block DefaultUniforms std140 (float cut (offset 0)) (vec4 tint (offset 96)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(input float own (location 0) assigned_location)
(output vec4 gl_FragColor (location 0) assigned_location)
(input vec4 gl_Color (location 7) assigned_location)
(input (array vec4 2) gl_TexCoord (location 8) assigned_location)
(input vec2 gl_PointCoord built_in)
(output vec4 gl_FragColor1 (location 1) assigned_location)
(function main ()
  (assign gl_FragColor (mul (mul (mul (mul (mul gl_Color (element gl_TexCoord 1)) (member %DefaultUniforms tint)) (member %DefaultUniforms cut)) own) (swizzle (construct vec2 (swizzle gl_PointCoord x) (sub 1.0 (swizzle gl_PointCoord y))) y)))
  (assign gl_FragColor1 gl_FragColor))
