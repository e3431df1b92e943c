#version 120
uniform float value;
float scale(float x) { return x * value; }
vec2 scale(vec2 x) { return x * value; }
float dot(int x) { return float(x); }

void main() {
    float value = scale(value);
    {
        struct Local { float min; } min = Local(value);
        float value = min.min + 1.0;
        gl_FragColor = vec4(scale(vec2(value)), dot(3), 1.0);
    }
    struct Local { int other; } t1 = Local(int(value));
    gl_FragColor.w = float(t1.other);
}
// ----
#version 120

struct Local {
    float min;
};

struct Local_1 {
    int other;
};

uniform float value;

float scale(float x) {
    return x * value;
}

vec2 scale_1(vec2 x) {
    return x * value;
}

float dot_1(int x) {
    return float(x);
}

void main() {
    float t1 = scale(value);
    float value_1 = t1;
    Local min_1 = Local(value_1);
    float value_2 = min_1.min + 1.0;
    vec2 t2 = scale_1(vec2(value_2));
    float t3 = dot_1(3);
    gl_FragColor = vec4(t2, t3, 1.0);
    Local_1 t1_1 = Local_1(int(value_1));
    gl_FragColor.w = float(t1_1.other);
}
