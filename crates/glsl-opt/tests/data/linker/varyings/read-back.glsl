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
