#version 130
uniform samplerCube sky;
uniform sampler2D ripples;
uniform vec3 eye;
uniform vec3 deep_color = vec3(0.0, 0.1, 0.2);
uniform float time;

in vec3 position;
in vec3 normal;
out vec4 color;

vec2 ripple(float scale, vec2 drift) {
    return texture(ripples, position.xz * scale + drift * time).xy * 2.0 - 1.0;
}

void main() {
    vec2 detail = ripple(0.1, vec2(0.02, 0.0)) + 0.5 * ripple(0.37, vec2(-0.01, 0.03));
    vec3 n = normalize(normal + vec3(detail.x, 0.0, detail.y) * 0.2);
    vec3 view = normalize(position - eye);
    float mirror = mix(0.02, 1.0, pow(1.0 - max(dot(-view, n), 0.0), 5.0));
    color = vec4(mix(deep_color, texture(sky, reflect(view, n)).rgb, mirror), 1.0);
}
