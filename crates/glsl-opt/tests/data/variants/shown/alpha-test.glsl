// program: the test follows the clamp at each end of `main`, and `gl_FragColor` goes to every attachment
// option: from-opengl
// state: alpha=less-equal clamped-fragments attachments=2
// state: alpha=never
// shader: frag
uniform vec4 tint;
void main() {
    gl_FragColor = tint;
    if (tint.x > 0.5) return;
    gl_FragColor.a = tint.y;
}
// ----
; alpha=less-equal clamped-fragments attachments=2
(language 110 vulkan)
(block DefaultUniforms std140 (vec4 tint (offset 0)) (float gl_AlphaReference (offset 20)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output vec4 gl_FragColor (location 0) assigned_location)
(output vec4 gl_FragColor1 (location 1) assigned_location)
(function main ()
  (let %1 (member %DefaultUniforms tint))
  (let %2 (member %DefaultUniforms gl_AlphaReference))
  (if (less 0.5 (swizzle %1 x))
    (then
      (let %3 (clamp %1 0.0 1.0))
      (if (not (less_equal (swizzle %3 w) %2)) (then (discard)))
      (assign gl_FragColor %3)
      (assign gl_FragColor1 %3)
      (return)))
  (let %4 (clamp (swizzle %1 xyzy) 0.0 1.0))
  (if (not (less_equal (swizzle %4 w) %2)) (then (discard)))
  (assign gl_FragColor %4)
  (assign gl_FragColor1 %4))
; alpha=never
(language 110 vulkan)
(block DefaultUniforms std140 (vec4 tint (offset 0)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output vec4 gl_FragColor (location 0) assigned_location)
(function main ()
  (if (less 0.5 (swizzle (member %DefaultUniforms tint) x)) (then (discard)))
  (discard))
