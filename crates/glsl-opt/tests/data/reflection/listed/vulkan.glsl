// shader: comp
#version 450
layout(local_size_x = 8, local_size_y_id = 1) in;
layout(constant_id = 4) const int count = 3;
const int twice = 2 * count;
struct Particle { vec3 position; mat2 turn; };
layout(set = 1, binding = 2, row_major) uniform Frame { mat2x3 view; Particle first[2]; float weights[twice]; } frames[2];
layout(binding = 0) readonly buffer Particles { uint total; Particle all[]; };
layout(binding = 1) buffer Words { uint words[]; };
layout(push_constant) uniform Push { layout(offset = 16) bool on; } push;
layout(binding = 3) uniform texture2D maps[4];
layout(binding = 4) uniform sampler linear;
void main() {}
// ----
comp workgroup_size=[8,1,1] workgroup_size_ids=[null,1,null]
  blocks: "Frame" array_length=2 binding=2 instance_name="frames" kind="uniform" set=1 size=240
    members: "view" matrix_stride=16 offset=0 row_major=true type="mat2x3"
    members: "first[0].position" offset=48 type="vec3"
    members: "first[0].turn" matrix_stride=16 offset=64 row_major=true type="mat2"
    members: "first[1].position" offset=96 type="vec3"
    members: "first[1].turn" matrix_stride=16 offset=112 row_major=true type="mat2"
    members: "weights" array_length=6 array_stride=16 offset=144 type="float"
  blocks: "Particles" binding=0 kind="buffer" readonly=true set=0 size=48
    members: "total" offset=0 type="uint"
    members: "all[0].position" offset=16 top_level_array_length=0 top_level_array_stride=32 type="vec3"
    members: "all[0].turn" matrix_stride=8 offset=32 top_level_array_length=0 top_level_array_stride=32 type="mat2"
  blocks: "Words" binding=1 kind="buffer" set=0 size=4
    members: "words" array_length=0 array_stride=4 offset=0 type="uint"
  blocks: "Push" instance_name="push" kind="push_constant" size=20
    members: "on" offset=16 type="bool"
  specialization_constants: "count" default=3 id=4 type="int"
  uniforms: "maps" array_length=4 binding=3 set=0 type="texture2D"
  uniforms: "linear" binding=4 set=0 type="sampler"
