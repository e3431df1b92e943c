#version 330
// A struct that passes through `out` and `inout` parameters becomes plain values, and its unread member is not computed.
struct Surface { vec3 position; vec3 normal; };
uniform vec3 shift;
in vec3 position, normal;
void load(out Surface s) { s = Surface(position, normalize(normal + 1.0)); }
void move(inout Surface s) { s.position += shift; }
void main() {
    Surface s;
    load(s);
    move(s);
    gl_Position = vec4(s.position, 1.0);
}
// ----
(glsl-ir 1)
(stage vert)
(language 330)
(uniform vec3 shift (location 0) assigned_location)
(input vec3 position (location 0) assigned_location)
(output vec4 gl_Position built_in)
(function main () (assign gl_Position (construct vec4 (add position shift) 1.0)))
