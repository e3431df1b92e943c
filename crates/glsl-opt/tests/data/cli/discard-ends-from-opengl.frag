#version 450
// run: --target-env vulkan1.3 --from-opengl --emit ir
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
(uniform sampler2D map (set 0) (binding 0))
(input vec2 at (location 0))
(output vec4 color (location 0))
(function main ()
  (let moved at)
  (if (less 0.9 (swizzle moved y)) (then (discard)))
  (assign color (texture sample map moved)))
