// program: a built-in output stays for its own input alone, and a colour from the front and from the back
// shader: vert
#version 120
void main() {
    gl_Position = gl_Vertex;
    gl_FrontColor = gl_BackColor = gl_Color;
    gl_FrontSecondaryColor = gl_BackSecondaryColor = gl_SecondaryColor;
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_FogFragCoord = gl_FogCoord;
}
// shader: frag
#version 120
void main() { gl_FragColor = gl_SecondaryColor * gl_FogFragCoord; }
// ----
(glsl-ir 1)
(stage vert)
(language 120)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex built_in)
(output vec4 gl_FrontSecondaryColor built_in)
(output vec4 gl_BackSecondaryColor built_in)
(input vec4 gl_SecondaryColor built_in)
(output float gl_FogFragCoord built_in)
(input float gl_FogCoord built_in)
(function main ()
  (assign gl_Position gl_Vertex)
  (let %1 gl_SecondaryColor)
  (assign gl_FrontSecondaryColor %1)
  (assign gl_BackSecondaryColor %1)
  (assign gl_FogFragCoord gl_FogCoord))
(glsl-ir 1)
(stage frag)
(language 120)
(output vec4 gl_FragColor built_in)
(input vec4 gl_SecondaryColor built_in)
(input float gl_FogFragCoord built_in)
(function main () (assign gl_FragColor (mul gl_SecondaryColor gl_FogFragCoord)))
