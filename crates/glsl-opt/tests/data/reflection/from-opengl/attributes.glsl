// Attributes that would overlap move, and those that only share a location stay.
// show: reflection
// shader: vert
#version 450
layout(location = 0) in dvec4 wide;
layout(location = 1) in vec4 next;
layout(location = 2) in vec2 low;
layout(location = 2, component = 2) in vec2 high;
layout(location = 2) in float alias;
void main() {}
// ----
vert
  inputs: "wide" location=0 type="dvec4"
  inputs: "next" location=3 type="vec4"
  inputs: "low" location=2 type="vec2"
  inputs: "high" component=2 location=2 type="vec2"
  inputs: "alias" location=4 type="float"
