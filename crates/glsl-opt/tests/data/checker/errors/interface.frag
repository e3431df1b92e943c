#version 450
in int index; //~ error: must be `flat`
in bool flag; //~ error: cannot be of type `bool`
out mat2 matrix; //~ error: cannot be of type `mat2`
flat out vec4 flat_color; //~ error: `flat` cannot qualify a fragment output
flat smooth in float both; //~ error: contradicts
patch in float level; //~ error: tessellation
invariant in float steady; //~ error: `invariant` on an input
in float preset = 1.0; //~ error: cannot have an initializer
shared float common_value; //~ error: has no `shared` variables
out Colors { vec4 color; }; //~ error: has no `out` blocks
layout(component = 1) in float unplaced; //~ error: needs a `location`
layout(location = 0, component = 2) in vec3 spilling; //~ error: reaches 4
layout(location = -1) in float negative; //~ error: out of range
layout(location) in float valueless; //~ error: needs a value
layout(somewhere = 1) in float lost; //~ error: unknown or not supported
layout(triangles) in; //~ error: in a fragment shader
in Partly { layout(location = 1) float a; float b; }; //~ error: all members have one or none
layout(location = 4) in Crowded { mat2 c; layout(location = 5) float d; }; //~ error: overlaps

out vec4 used;
float depth() { return gl_FragCoord.z + used.x; }
invariant used; //~ error: after its use
layout(origin_upper_left) in vec4 gl_FragCoord; //~ error: after its use
layout(depth_less) out float gl_FragDepth;
layout(depth_greater) out float gl_FragDepth; //~ error: another layout
in bool gl_FrontFacing; //~ error: declaring `gl_FrontFacing` again
