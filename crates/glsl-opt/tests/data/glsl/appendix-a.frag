// optimize: yes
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
    gl_FragColor = vec4(sum);
}
// ----
#version 100
precision mediump float;

uniform float weights[201];
uniform float limit;

void main() {
    float bound = limit;
    bool t1 = false;
    float t2;
    for (int i = 0; i < 100; i++) {
        if (bound < weights[i * 2]) {
            t1 = true;
            t2 = weights[i * 2 + 1];
            break;
        }
    }
    float sum = t1 ? t2 : 0.0;
    for (int i_1 = 199; i_1 >= 0; i_1--) {
        float t3 = weights[i_1 + 1];
        float sum_1;
        if (t3 < 0.0) {
            sum_1 = sum;
            sum = sum_1;
            continue;
        }
        float sum_2 = sum + t3 * weights[i_1];
        if (bound < sum_2) {
            sum = sum_2;
            break;
        }
        sum_1 = sum_2;
        sum = sum_1;
    }
    float sum_3 = sum;
    for (float x = 0.0; x < 100.0; x += 0.25) {
        sum_3 += sin(sum_3 * x);
    }
    gl_FragColor = vec4(sum_3);
}
