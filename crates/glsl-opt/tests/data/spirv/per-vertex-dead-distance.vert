#version 450
// Dead code sizes `gl_ClipDistance` too, and the next stage's block has that length.
void main() {
    gl_Position = vec4(1.0);
    if (false) gl_ClipDistance[2] = 1.0;
}
