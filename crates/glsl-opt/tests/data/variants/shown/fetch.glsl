// program: framebuffer fetch reads input attachments, and zero past the last
// option: from-opengl
// state: attachments=3
// state: attachments=1 multisampled
// shader: frag
#version 310 es
#extension GL_EXT_shader_framebuffer_fetch : require
precision mediump float;
layout(location = 0) inout vec2 glow;
layout(location = 1) inout highp uvec4 counts[2];
void main() { glow *= 0.5; counts[1]++; }
// ----
; attachments=3
(language 310 es vulkan "GL_EXT_shader_framebuffer_fetch")
(output vec2 glow (location 0) mediump)
(output (array uvec4 2) counts (location 1) highp)
(uniform subpassInput gl_Attachment0 (set 0) (binding 1) (input_attachment_index 0) highp assigned_binding)
(uniform usubpassInput gl_Attachment1 (set 0) (binding 2) (input_attachment_index 1) highp assigned_binding)
(uniform usubpassInput gl_Attachment2 (set 0) (binding 3) (input_attachment_index 2) highp assigned_binding)
(function main ()
  (assign glow (mediump mul (highp swizzle (highp texture subpass_load gl_Attachment0) xy) 0.5))
  (assign (highp element counts 0) (highp texture subpass_load gl_Attachment1))
  (assign (highp element counts 1) (highp add (highp texture subpass_load gl_Attachment2) 1u)))
; attachments=1 multisampled
(language 310 es vulkan "GL_EXT_shader_framebuffer_fetch")
(output vec2 glow (location 0) mediump)
(output (array uvec4 2) counts (location 1) highp)
(uniform subpassInputMS gl_Attachment0 (set 0) (binding 1) (input_attachment_index 0) highp assigned_binding)
(input int gl_SampleID built_in highp)
(function main ()
  (assign glow (mediump mul (highp swizzle (highp texture subpass_load gl_Attachment0 (sample gl_SampleID)) xy) 0.5))
  (assign counts (constant (array uvec4 2) 0u 0u 0u 0u 1u 1u 1u 1u)))
