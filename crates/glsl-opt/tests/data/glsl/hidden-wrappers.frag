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
