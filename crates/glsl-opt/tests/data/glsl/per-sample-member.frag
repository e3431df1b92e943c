#version 450
// optimize: yes
in Surface { vec4 tint; sample vec2 at[2]; } surface;
out vec4 color;
void main() {
    color = surface.tint;
    if (false) color.xy = surface.at[1];
}
// ----
#version 450

in Surface {
    vec4 tint;
    sample vec2 at[2];
} surface;

out vec4 color;

void main() {
    vec2 t1 = surface.at[0];
    color = surface.tint;
}
