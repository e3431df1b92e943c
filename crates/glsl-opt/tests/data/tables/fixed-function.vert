#version 120
// target: opengl
// refused by: SPIR-V
void main() {
    gl_Position = gl_ClipVertex = gl_Vertex;
    gl_FrontColor = gl_BackColor = gl_Color;
    gl_FrontSecondaryColor = gl_BackSecondaryColor = gl_SecondaryColor;
    gl_FogFragCoord = gl_FogCoord;
    gl_TexCoord[0] = vec4(gl_Normal, 1.0);
    gl_TexCoord[0] += gl_MultiTexCoord0 + gl_MultiTexCoord1 + gl_MultiTexCoord2 + gl_MultiTexCoord3 + gl_MultiTexCoord4;
    gl_TexCoord[0] += gl_MultiTexCoord5 + gl_MultiTexCoord6 + gl_MultiTexCoord7;
}
