// program: an array without a size gets the one that the greatest index in any stage needs
// shader: vert
#version 150
uniform float weights[];
void main() { gl_Position = vec4(weights[1]); }
// shader: frag
#version 150
uniform float weights[];
out float color;
void main() { color = weights[3]; }
// ----
(glsl-ir 1)
(stage vert)
(language 150)
(uniform (array float 4) weights (location 0) assigned_location)
(output vec4 gl_Position built_in)
(function main () (assign gl_Position (swizzle (element weights 1) xxxx)))
(glsl-ir 1)
(stage frag)
(language 150)
(uniform (array float 4) weights (location 0) assigned_location)
(output float color (location 0) assigned_location)
(function main () (assign color (element weights 3)))
