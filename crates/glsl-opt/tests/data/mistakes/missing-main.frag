#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void Main() {
    color = vec4(1.0);
}
// ---- error
error: the fragment shader has no `main` function
--> missing-main.frag

