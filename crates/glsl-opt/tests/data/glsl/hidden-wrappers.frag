// These have no formula. `texture` is what the writer calls `texture2D`, and inlining moves `sin` below its namesake.
// optimize: yes
#version 130
in vec2 v;
float wave(float x) { return sin(x); }
vec4 shifted(sampler2D image) { return textureOffset(image, v, ivec2(1, -1)); }
uniform sampler2D texture;
uniform float sin, textureOffset;
void main() {
    gl_FragColor = texture2D(texture, v) * wave(sin) + texture2D(texture, v.yx) * wave(textureOffset) + shifted(texture);
}
// ----
#version 130

vec4 textureOffset_1(sampler2D t1, vec2 t2) {
    return textureOffset(t1, t2, ivec2(1, -1));
}

float sin_1(float t1) {
    return sin(t1);
}

vec4 texture_1(sampler2D t1, vec2 t2) {
    return texture(t1, t2);
}

in vec2 v;
uniform sampler2D texture;
uniform float sin;
uniform float textureOffset;

void main() {
    vec4 t1 = textureOffset_1(texture, v);
    float t2 = sin_1(sin);
    vec4 t3 = texture_1(texture, v);
    float t4 = sin_1(textureOffset);
    vec4 t5 = texture_1(texture, v.yx);
    gl_FragColor = t1 + t2 * t3 + t4 * t5;
}
