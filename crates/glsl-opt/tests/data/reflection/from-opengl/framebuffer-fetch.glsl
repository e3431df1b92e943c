// shader: frag
#version 100
#extension GL_EXT_shader_framebuffer_fetch : require
void main() { gl_FragColor = gl_LastFragData[0]; }
// ----
(language 100 es vulkan "GL_EXT_shader_framebuffer_fetch")
(output vec4 gl_FragColor (location 0) mediump assigned_location)
(private (array vec4 8) %1 mediump)
(uniform subpassInput gl_Attachment0 (set 0) (binding 0) (input_attachment_index 0) highp assigned_binding)
(function main ()
  (assign (mediump element %1 0) (highp texture subpass_load gl_Attachment0))
  (assign gl_FragColor (mediump element %1 0)))
