// program: an array takes its size from another shader, and the stage takes the compatibility profile
// shader: vert
#version 150
uniform float weights[];
void main() { gl_Position = vec4(weights[1]); }
// shader: vert
#version 150 compatibility
uniform float weights[5];
// ----
(glsl-ir 1)
(stage vert)
(language 150 compatibility)
(uniform (array float 5) weights (location 0) assigned_location)
(output vec4 gl_Position built_in)
(function main () (assign gl_Position (swizzle (element weights 1) xxxx)))
(function %1 ())
