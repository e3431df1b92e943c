// A branch on a uniform moves with its values. What a loop changes stays.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Material { vec3 tint; bool is_linear; float rounds; };
void main() {
    vec3 shade = tint;
    if (!is_linear) shade = pow(tint, vec3(2.2)) + log(tint);
    float sum = sqrt(rounds);
    for (float at = 0.0; at < rounds; at++) sum = sin(sum) * cos(tint.x);
    color = vec4(shade, sum) * point;
}
