// Vulkan counts from the top already.
// fix-ups: window
// shader: frag
#version 150
layout(origin_upper_left) in vec4 gl_FragCoord;
void main() { gl_FragData[1] = gl_FragCoord; }
// ----
(language 150 vulkan)
(input vec4 gl_FragCoord built_in redeclared)
(output (array vec4 2) gl_FragData (location 0) assigned_location)
(function main () (assign (element gl_FragData 1) gl_FragCoord))
