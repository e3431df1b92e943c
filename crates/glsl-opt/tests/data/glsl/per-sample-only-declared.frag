#version 450
// optimize: yes
// A declaration is no use, so none is added.
sample in vec2 at;
out vec4 color;
void main() { color = vec4(1); }
// ----
#version 450

sample in vec2 at;
out vec4 color;

void main() {
    color = vec4(1.0);
}
