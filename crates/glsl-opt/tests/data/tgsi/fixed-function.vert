// Matrices become multiply-adds that end in the output, and colours are clamped.
uniform vec3 sun;
void main() {
    gl_Position = ftransform();
    gl_FrontColor = gl_Color * dot(normalize(gl_NormalMatrix * gl_Normal), sun);
    gl_TexCoord[1].xy = gl_MultiTexCoord0.yx;
    gl_PointSize = 1.0 + gl_Vertex.w;
}
