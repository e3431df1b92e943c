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
(output vec4 white (location 0) assigned_location)
(output vec2 first (location 1) assigned_location)
(output vec2 swapped (location 2) assigned_location)
(function main ()
  (assign white (vec4 1.0))
  (let %1 (mul uv 2.0))
  (assign first %1)
  (assign swapped (swizzle %1 yx)))
(glsl-ir 1)
(stage frag)
(language 400)
(input vec4 white (location 0) assigned_location)
(input vec2 first (location 1) assigned_location)
(input vec2 swapped (location 2) assigned_location)
(output vec4 color (location 0) assigned_location)
(function main () (assign color (mul white (construct vec4 (sin first) (cos swapped)))))
