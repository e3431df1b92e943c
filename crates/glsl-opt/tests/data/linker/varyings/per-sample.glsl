// program: `sample` inputs stay, though only dead code reads them
// shader: vert
#version 400
in vec2 uv;
sample out vec2 at;
out Surface { sample vec2 corner; };
out vec2 plain;
void main() { at = corner = plain = uv; }
// shader: frag
#version 400
sample in vec2 at;
in Surface { sample vec2 corner; };
in vec2 plain;
out vec4 color;
void main() { vec2 unused = at + corner + plain; color = vec4(1); }
// ----
(glsl-ir 1)
(stage vert)
(language 400)
(input vec2 uv (location 0) assigned_location)
(output vec2 at (location 0) sample assigned_location)
(block Surface (vec2 corner sample))
(output Surface %Surface (location 1) assigned_location)
(function main ()
  (let %1 uv)
  (assign at %1)
  (assign (member %Surface corner) %1))
(glsl-ir 1)
(stage frag)
(language 400)
(input vec2 at (location 0) sample assigned_location statically_used)
(block Surface (vec2 corner sample))
(input Surface %Surface (location 1) assigned_location statically_used)
(output vec4 color (location 0) assigned_location)
(function main () (assign color (vec4 1.0)))
