// run: --emit ir -O0 --target-env vulkan1.0 --auto-bind-uniforms --shift-binding texture=10 --shift-binding ubo=20 --shift-binding ubo=30,1
#version 450
uniform texture2D unused;
uniform texture2D first;
layout(binding = 1) uniform texture2D given;
uniform texture2D second;
uniform sampler state;
uniform Near { vec2 uv; };
layout(set = 1, binding = 2) uniform Far { float gain; };
layout(location = 0) out vec4 color;
void main() { color = texture(sampler2D(first, state), uv) + texture(sampler2D(second, state), uv); }
// ----
status 0
(glsl-ir 1)
(stage frag)
(language 450 vulkan)
(uniform texture2D unused (binding 0) assigned_binding)
(uniform texture2D first (binding 10) assigned_binding)
(uniform texture2D given (binding 11))
(uniform texture2D second (binding 12) assigned_binding)
(uniform sampler state (binding 0) assigned_binding)
(block Near std140 (vec2 uv))
(uniform Near %Near (binding 20) assigned_binding)
(block Far std140 (float gain))
(uniform Far %Far (set 1) (binding 32))
(output vec4 color (location 0))
(function main ()
  (assign color (add (texture sample (construct sampler2D first state) (member %Near uv)) (texture sample (construct sampler2D second state) (member %Near uv)))))
