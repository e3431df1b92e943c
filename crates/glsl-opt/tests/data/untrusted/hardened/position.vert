#version 300 es
out vec3 never;
void main() { if (gl_VertexID > 0) gl_PointSize = 4.0; }
// ----
#version 300 es

out vec3 never;

void main() {
    never = vec3(0.0);
    gl_PointSize = 1.0;
    gl_Position = vec4(0.0);
    if (gl_VertexID > 0) {
        gl_PointSize = 4.0;
    }
}
