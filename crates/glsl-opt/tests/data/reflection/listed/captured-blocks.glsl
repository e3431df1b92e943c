// shader: vert
#version 450
layout(xfb_buffer = 1, xfb_offset = 0) out Mark { vec2 place; float age; } marks[2];
void main() {}
// ----
vert
  outputs: "Mark[0].place" location=0 type="vec2" xfb_buffer=1 xfb_offset=0 xfb_stride=12
  outputs: "Mark[0].age" location=1 type="float" xfb_buffer=1 xfb_offset=8 xfb_stride=12
  outputs: "Mark[1].place" location=2 type="vec2" xfb_buffer=2 xfb_offset=0 xfb_stride=12
  outputs: "Mark[1].age" location=3 type="float" xfb_buffer=2 xfb_offset=8 xfb_stride=12
