// target: from-opengl
#version 330
uniform sampler2D picture;
uniform struct { float power; vec3 tint; } lights[2];
uniform float last;
uniform Fog { vec4 color; float density; } fog;
in vec2 uv;
out vec4 color;
void main() { color = texture(picture, uv) * vec4(lights[1].tint * exp2(lights[1].power), sqrt(fog.density)) + last; }
// ----
// reads bytes 32 to 60 of `DefaultUniforms`: Uniform, set 0, binding 0
// reads bytes 16 to 20 of `Fog`: Uniform, set 0, binding 2
// writes bytes 80 to 96 of `DefaultUniforms`: Uniform, set 0, binding 0
(glsl-ir 1)
(stage frag)
(language 330 vulkan)
(struct %1 (float power) (vec3 tint))
(block DefaultUniforms std140 ((array %1 2) lights (offset 0)) (float last (offset 64)) ((array uvec4 1) gl_preshaded_frag (offset 80)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding keep)
(uniform sampler2D picture (set 0) (binding 1) assigned_binding)
(block Fog shared (vec4 color) (float density))
(uniform Fog fog (set 0) (binding 2) assigned_binding keep)
(input vec2 uv (location 0) assigned_location keep)
(output vec4 color (location 0) assigned_location)
(function main ()
  (assign color (add (mul (texture sample picture uv) (bitcast vec4 (element (member %DefaultUniforms gl_preshaded_frag) 0))) (member %DefaultUniforms last))))
