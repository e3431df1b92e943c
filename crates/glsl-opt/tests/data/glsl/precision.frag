#version 300 es
// optimize: yes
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
    highp float narrowed = far;
    vec2 t1 = place;
    float t2 = narrowed;
    color = texture(colors, t1) * texture(depths, vec3(t1, t2 * t2));
    float widened = near;
    highp float t3 = widened;
    gl_FragDepth = t3 * widened;
}
