#version 300 es
// run: --api webgl2 --emit glsl
uniform Light { float gain; };
void main() { gl_Position = vec4(gain); }
// ----
status 0
#version 300 es

layout(std140) uniform Light {
    float gain;
};

void main() {
    gl_Position = vec4(gain);
}
