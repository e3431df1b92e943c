// optimize: for GLSL
#version 100
precision mediump float;
uniform float weights[201];
uniform float limit;

float first_above(float bound) {
    for (int i = 0; i < 100; i++) {
        if (weights[2 * i] > bound) return weights[2 * i + 1];
    }
    return 0.0;
}

void main() {
    float sum = first_above(limit);
    for (int i = 199; i >= 0; i -= 1) {
        if (weights[i + 1] < 0.0) continue;
        sum += weights[i + 1] * weights[i];
        if (sum > limit) break;
    }
    for (float x = 0.0; x < 100.0; x += 0.25) sum += sin(x * sum);
    for (int i = 99; i != 0; --i) sum += weights[i - 1] * float(i - 1) * sum;
    gl_FragColor = vec4(sum);
}
// ----
#version 100
precision mediump float;

uniform float weights[201];
uniform float limit;

void main() {
    bool t1 = false;
    float t2;
    for (int i = 0; i < 100; i++) {
        if (weights[i * 2] > limit) {
            t2 = weights[i * 2 + 1];
            t1 = true;
            break;
        }
    }
    float sum = t1 ? t2 : 0.0;
    for (int i = 199; i >= 0; i--) {
        float t3 = weights[i + 1];
        if (t3 < 0.0) {
            continue;
        }
        sum += t3 * weights[i];
        if (sum > limit) {
            break;
        }
    }
    for (float x = 0.0; x < 100.0; x += 0.25) {
        sum += sin(sum * x);
    }
    for (int i = 99; i != 0; i--) {
        int t4 = i - 1;
        sum += sum * (weights[i - 1] * float(t4));
    }
    gl_FragColor = vec4(sum);
}
