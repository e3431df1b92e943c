#version 450
// target: vulkan
// What Vulkan can derive becomes a specialization constant; arithmetic on floats runs with the shader.
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int count = 4;
layout(constant_id = 2) const float gain = 1.0;
const int doubled = count * 2;
const int share = count > 0 ? 64 / count : 1;
const float squared = gain * gain;
shared float tile[gl_WorkGroupSize.x + 1u];

void main() {
    float list[doubled];
    list[0] = squared;
    tile[list.length()] = list[0];
}
// ----
(glsl-ir 1)
(stage comp)
(language 450 vulkan)
(modes (local_size 1 1 1) (local_size_x_id 0))
(spec_constant int count (constant_id 1) (init 4))
(spec_constant float gain (constant_id 2) (init 1.0))
(spec_constant int doubled (init (mul count 2)))
(spec_constant int share (init (csel (less 0 count) (div 64 count) 1)))
(private float squared)
(spec_constant uint %1 (constant_id 0) (init 1u))
(spec_constant uvec3 gl_WorkGroupSize built_in highp (init (construct uvec3 %1 1u 1u)))
(spec_constant uint %2 (init (highp add (highp swizzle gl_WorkGroupSize x) 1u)))
(shared (array float %2) tile)
(function main ()
  (local (array float doubled) list)
  (assign squared (mul gain gain))
  (assign (element list 0) squared)
  (assign (element tile doubled) (element list 0)))
