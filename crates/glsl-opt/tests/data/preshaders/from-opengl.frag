// target: from-opengl
#version 330
uniform sampler2D picture;
uniform struct { float power; vec3 tint; } lights[2];
uniform float last;
uniform Fog { vec4 color; float density; } fog;
in vec2 uv;
out vec4 color;
void main() { color = texture(picture, uv) * vec4(lights[1].tint * exp2(lights[1].power), sqrt(fog.density)) + last; }
