// program: Vulkan's resources share the bindings of a set, and its blocks may have members of one name
// option: vulkan
// option: assign bindings
// shader: vert
#version 450
uniform Near { float scale; };
uniform sampler2D heights;
void main() { gl_Position = textureLod(heights, vec2(scale), 0.0); }
// shader: frag
#version 450
uniform Far { float scale; };
layout(location = 0) out float color;
void main() { color = scale; }
// ----
(glsl-ir 1)
(stage vert)
(language 450 vulkan)
(block Near std140 (float scale))
(uniform Near %Near (binding 0) assigned_binding)
(uniform sampler2D heights (binding 1) assigned_binding)
(output vec4 gl_Position built_in highp)
(function main ()
  (assign gl_Position (texture sample heights (swizzle (member %Near scale) xx) (lod 0.0))))
(glsl-ir 1)
(stage frag)
(language 450 vulkan)
(block Far std140 (float scale))
(uniform Far %Far (binding 2) assigned_binding)
(output float color (location 0))
(function main () (assign color (member %Far scale)))
