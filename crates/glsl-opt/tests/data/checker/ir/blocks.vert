#version 450
// Members inherit from their block, and get locations and offsets from their neighbours.
layout(row_major) uniform;
layout(std140, align = 32) uniform Camera { mat4 view; layout(column_major) mat4 lens; float zoom; };
layout(binding = 1) readonly buffer Points { vec4 points[]; };
layout(location = 2, xfb_offset = 8) out Corner { mat2 a; float b; layout(location = 8) double c; } corner;
layout(binding = 0, offset = 8) uniform atomic_uint first[2];
layout(binding = 0) uniform atomic_uint second;
out gl_PerVertex { invariant vec4 gl_Position; };
float scale = zoom * 2.0;

void main() {
    gl_Position = view * points[points.length() - 1] * scale;
}
// ----
(glsl-ir 1)
(stage vert)
(block Camera std140 (mat4 view (align 32) row_major) (mat4 lens (align 32)) (float zoom (align 32)))
(uniform Camera %Camera (binding 0) assigned_binding)
(block Points shared ((array vec4) points readonly))
(buffer Points %Points (binding 1) readonly)
(block Corner (mat2 a (location 2) (xfb_offset 8)) (float b (location 4) (xfb_offset 24)) (double c (location 8) (xfb_offset 32)))
(output Corner corner (xfb_buffer 0) keep)
(uniform (array atomic_uint 2) first (binding 0) (offset 8))
(uniform atomic_uint second (binding 0) (offset 16))
(output vec4 gl_Position built_in invariant redeclared)
(private float scale)
(function main ()
  (assign scale (invariant mul (member %Camera zoom) 2.0))
  (let (int %1) (intrinsic length (member %Points points)))
  (assign gl_Position (invariant mul (invariant product (member %Camera view) (element (member %Points points) (invariant sub %1 1))) scale)))
