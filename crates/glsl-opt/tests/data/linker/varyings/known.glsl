// program: constants and copies are propagated
// shader: vert
#version 400
in vec2 uv;
out vec4 white;
out vec2 first, swapped;
void main() { white = vec4(1); first = uv * 2.0; swapped = first.yx; }
// shader: frag
#version 400
in vec4 white;
in vec2 first, swapped;
out vec4 color;
void main() { color = white * vec4(sin(first), cos(swapped)); }
// ----
(glsl-ir 1)
(stage vert)
(language 400)
(input vec2 uv (location 0) assigned_location)
(output vec2 first (location 1) assigned_location)
(function main () (assign first (mul uv 2.0)))
(glsl-ir 1)
(stage frag)
(language 400)
(input vec2 first (location 1) assigned_location)
(output vec4 color (location 0) assigned_location)
(function main ()
  (let %1 first)
  (assign color (construct vec4 (sin %1) (cos (swizzle %1 yx)))))
