#version 100
precision mediump float;
uniform sampler2D pictures[2];
void main() {
    float weights[3];
    for (int i = 0; i < 2; i++) gl_FragColor += texture2D(pictures[i], vec2(weights[i + 1]));
}
// ----
#version 100
precision mediump float;

uniform sampler2D pictures[2];

void main() {
    gl_FragColor = vec4(0.0);
    float weights[3];
    weights[0] = 0.0;
    weights[1] = 0.0;
    weights[2] = 0.0;
    for (int i = 0; i < 2; i++) {
        gl_FragColor += texture2D(pictures[(i < 0 ? 0 : i) > 1 ? 1 : i < 0 ? 0 : i],
                vec2(weights[(i + 1 < 0 ? 0 : i + 1) > 2 ? 2 : i + 1 < 0 ? 0 : i + 1]));
    }
}
