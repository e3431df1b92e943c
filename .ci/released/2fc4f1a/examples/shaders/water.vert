#version 130
// An OpenGL program, with water.frag: a sum of travelling waves.
uniform mat4 view_projection;
uniform vec4 waves[3]; // direction, height, frequency
uniform float time;

in vec2 grid;
out vec3 position;
out vec3 normal;
out float crest; // The fragment shader does not read it, so linking removes it.

void main() {
    float height = 0.0;
    vec2 slope = vec2(0.0);
    for (int i = 0; i < waves.length(); i++) {
        float phase = (dot(waves[i].xy, grid) + time) * waves[i].w;
        height += waves[i].z * sin(phase);
        slope += waves[i].xy * waves[i].z * waves[i].w * cos(phase);
    }
    position = vec3(grid.x, height, grid.y);
    normal = vec3(-slope.x, 1.0, -slope.y);
    crest = smoothstep(0.5, 1.0, height);
    gl_Position = view_projection * vec4(position, 1.0);
}
