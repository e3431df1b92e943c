#version 450
// run: --target-env vulkan1.2 --target-spv spv1.6 --emit ir
layout(binding = 0) uniform sampler2D map;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;
void main() {
    vec2 moved = at;
    if (at.y > 0.9) { discard; moved = at.yx; }
    color = texture(map, moved);
}
// ----
status 0
(glsl-ir 1)
(stage frag)
(language 450 vulkan)
(uniform sampler2D map (binding 0))
(input vec2 at (location 0))
(output vec4 color (location 0))
(function main ()
  (local vec2 moved)
  (let moved%1 at)
  (if (less 0.9 (swizzle moved%1 y))
    (then
      (intrinsic demote)
      (assign moved (swizzle moved%1 yx)))
    (else (assign moved moved%1)))
  (assign color (texture sample map moved)))
