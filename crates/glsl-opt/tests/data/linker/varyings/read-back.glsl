// program: an output that only its own shader reads becomes private, and an unread colour goes
// shader: vert
#version 120
varying vec4 eye;
void main() {
    if (gl_Vertex.x > 0.0) eye = gl_Vertex; else eye.x = 1.0;
    gl_Position = eye;
    gl_FrontColor = gl_Color;
    gl_FrontSecondaryColor = gl_SecondaryColor;
}
// shader: frag
#version 120
void main() { gl_FragColor = gl_Color; }
// ----
(glsl-ir 1)
(stage vert)
(language 120)
(input vec4 gl_Vertex built_in)
(output vec4 gl_Position built_in)
(output vec4 gl_FrontColor built_in)
(input vec4 gl_Color built_in)
(function main ()
  (let %1 gl_Vertex)
  (assign gl_Position (csel (less 0.0 (swizzle %1 x)) %1 (vec4 1.0 0.0 0.0 0.0)))
  (assign gl_FrontColor gl_Color))
(glsl-ir 1)
(stage frag)
(language 120)
(output vec4 gl_FragColor built_in)
(input vec4 gl_Color built_in)
(function main () (assign gl_FragColor gl_Color))
