// program: what cannot lie side by side is split, a captured output and a block too
// option: from-opengl
// option: limit MaxVaryingVectors 3
// option: capture a
// state: default
// shader: vert
#version 410
in vec4 p;
out vec3 a; out vec3 b;
out Tag { flat int id; flat float weight; vec2 uv; } tag;
void main() { a = sin(p.xyz); b = cos(p.xyz); tag.id = int(p.x); tag.weight = p.y; tag.uv = p.zw; }
// shader: frag
#version 410
in vec3 a; in vec3 b;
in Tag { flat int id; flat float weight; vec2 uv; } tag;
out vec4 color;
void main() { color = vec4(a + b, tag.weight) * tag.uv.xyxy + float(tag.id); }
// ----
; default
(stage vert)
(language 410 vulkan)
(modes (xfb_stride 0 12))
(input vec4 p (location 0) assigned_location)
(output uint Tag_part0 (location 0) flat assigned_location)
(output uint Tag_part1 (location 0) (component 1) flat assigned_location)
(output float Tag_part2 (location 1) assigned_location)
(output float Tag_part3 (location 1) (component 1) assigned_location)
(output float a_part0 (location 1) (component 2) (xfb_buffer 0) (xfb_offset 0) assigned_location keep)
(output float a_part1 (location 1) (component 3) (xfb_buffer 0) (xfb_offset 4) assigned_location keep)
(output float a_part2 (location 2) (xfb_buffer 0) (xfb_offset 8) assigned_location keep)
(output float b_part0 (location 2) (component 1) assigned_location)
(output float b_part1 (location 2) (component 2) assigned_location)
(output float b_part2 (location 2) (component 3) assigned_location)
(function main ()
  (let %1 p)
  (assign Tag_part0 (bitcast uint (convert int (swizzle %1 x))))
  (assign Tag_part1 (bitcast uint (swizzle %1 y)))
  (assign Tag_part2 (swizzle %1 z))
  (assign Tag_part3 (swizzle %1 w))
  (let %2 (swizzle %1 xyz))
  (let %3 (sin %2))
  (assign a_part0 (swizzle %3 x))
  (assign a_part1 (swizzle %3 y))
  (assign a_part2 (swizzle %3 z))
  (let %4 (cos %2))
  (assign b_part0 (swizzle %4 x))
  (assign b_part1 (swizzle %4 y))
  (assign b_part2 (swizzle %4 z)))
(language 410 vulkan)
(output vec4 color (location 0) assigned_location)
(input uint Tag_part0 (location 0) flat assigned_location)
(input uint Tag_part1 (location 0) (component 1) flat assigned_location)
(input float Tag_part2 (location 1) assigned_location)
(input float Tag_part3 (location 1) (component 1) assigned_location)
(input float a_part0 (location 1) (component 2) assigned_location)
(input float a_part1 (location 1) (component 3) assigned_location)
(input float a_part2 (location 2) assigned_location)
(input float b_part0 (location 2) (component 1) assigned_location)
(input float b_part1 (location 2) (component 2) assigned_location)
(input float b_part2 (location 2) (component 3) assigned_location)
(function main ()
  (let %1 Tag_part2)
  (let %2 Tag_part3)
  (assign color (add (mul (construct vec4 (add (construct vec3 a_part0 a_part1 a_part2) (construct vec3 b_part0 b_part1 b_part2)) (bitcast float Tag_part1)) (construct vec4 %1 %2 %1 %2)) (convert float (bitcast int Tag_part0)))))
