#version 330
// Uniforms and temporaries are indexed through `ADDR[0]`, one index to an instruction, and a vector by comparing.
uniform mat3x4 bones[8];
uniform vec4 offsets[4];
in ivec4 index;
in vec4 position;
const float weights[3] = float[](0.5, 0.25, 0.125);
void main() {
    vec4 moved = vec4(position * bones[index.x], 1.0);
    moved[index.w] = weights[index.y];
    gl_Position = moved + offsets[index.y] * offsets[index.z] * position[index.x];
}
