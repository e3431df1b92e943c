#version 300 es
// optimize: for GLSL
precision mediump float;
uniform highp float far;
uniform float near;
uniform lowp sampler2DShadow depths;
uniform mediump sampler2D colors;
in vec2 place;
out lowp vec4 color;

void main() {
    highp float widened = near;
    float narrowed = far;
    color = texture(colors, place) * texture(depths, vec3(place, narrowed * narrowed));
    gl_FragDepth = widened * widened;
}
// ----
#version 300 es
precision mediump float;

uniform highp float far;
uniform float near;
uniform lowp sampler2DShadow depths;
uniform mediump sampler2D colors;
in vec2 place;
out lowp vec4 color;

void main() {
    float t1 = far;
    color = texture(colors, place) * texture(depths, vec3(place, t1 * t1));
    highp float t2 = near;
    gl_FragDepth = t2 * near;
}
