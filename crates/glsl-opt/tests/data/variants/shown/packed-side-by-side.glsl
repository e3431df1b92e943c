// program: varyings of one kind share locations, and one that the source has placed stays
// option: from-opengl
// option: limit MaxVaryingVectors 4
// state: default
// shader: vert
#version 410
in vec4 p;
layout(location = 1) out float placed;
out vec3 a; out float b[2]; out vec2 c; 
void main() { placed = p.x; a = sin(p.xyz); b = float[](p.y, p.z); c = cos(p.xy); }
// shader: frag
#version 410
layout(location = 1) in float placed;
in vec3 a; in float b[2]; in vec2 c;
out vec4 color;
void main() { color = vec4(a * placed, b[0] * b[1]) + c.xyxy; }
// ----
; default
(stage vert)
(language 410 vulkan)
(input vec4 p (location 0) assigned_location)
(output float placed (location 1))
(output vec3 a (location 0) assigned_location)
(output (array float 2) b (location 2) (component 2) assigned_location)
(output vec2 c (location 2) assigned_location)
(function main ()
  (let %1 p)
  (assign placed (swizzle %1 x))
  (assign a (sin (swizzle %1 xyz)))
  (assign (element b 0) (swizzle %1 y))
  (assign (element b 1) (swizzle %1 z))
  (assign c (cos (swizzle %1 xy))))
(language 410 vulkan)
(input float placed (location 1))
(input vec3 a (location 0) assigned_location)
(input (array float 2) b (location 2) (component 2) assigned_location)
(input vec2 c (location 2) assigned_location)
(output vec4 color (location 0) assigned_location)
(function main ()
  (assign color (add (construct vec4 (mul a placed) (mul (element b 0) (element b 1))) (swizzle c xyxy))))
