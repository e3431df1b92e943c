// program: varyings meet by name, and each program has its own uniforms
// option: from-opengl
// option: separable
// state: default
// shader: vert
#version 410
uniform highp vec4 tint;
out vec4 a, extra, b;
void main() { a = tint; extra = sin(tint); b = -tint; }
// program: its fragment stage
// option: from-opengl
// option: separable
// shader: frag
#version 410
uniform highp vec2 tint;
in vec4 b, unmatched, a;
out highp vec4 color;
void main() { color = a / b + tint.xyxy; if (tint.x > 9.0) color = unmatched; }
// ----
; default
(stage vert)
(language 410 vulkan)
(block DefaultUniforms std140 (vec4 tint (offset 0)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output vec4 a (location 1) assigned_location)
(output vec4 b (location 0) assigned_location)
(function main ()
  (let %1 (member %DefaultUniforms tint))
  (assign a %1)
  (assign b (neg %1)))
(language 410 vulkan)
(block DefaultUniforms std140 (vec2 tint (offset 0)))
(uniform DefaultUniforms %DefaultUniforms (set 1) (binding 0) assigned_binding)
(input vec4 b (location 0) assigned_location)
(input vec4 a (location 1) assigned_location)
(output vec4 color (location 0) assigned_location)
(function main () (assign color (add (div a b) (swizzle (member %DefaultUniforms tint) xyxy))))
