// optimize: no
#version 450
layout(constant_id = 0) const int count = 2; //~ error: TGSI does not support specialization constants
layout(location = 0) in float weight;
void main() {
    float weights[count];
    weights[6] = weight;
    gl_Position = vec4(weights[1]);
}
