#version 330
// A feature that a constant switches off takes its function, uniforms and sampler with it.
const bool FOG = false;
uniform sampler2D fog_ramp;
uniform float density;
in vec4 shade;
out vec4 color;
vec4 fogged(vec4 c) { return mix(c, texture(fog_ramp, c.ww), density); }
void main() { color = FOG && shade.w > 0.0 ? fogged(shade) : shade; }
// ----
(glsl-ir 1)
(stage frag)
(language 330)
(input vec4 shade (location 0) assigned_location keep)
(output vec4 color (location 0) assigned_location)
(function main () (assign color shade))
