// program: an advanced equation blends with a fetch
// option: from-opengl
// state: blend=darken
// shader: frag
#version 320 es
layout(blend_support_darken) out;
uniform mediump vec4 paint;
out mediump vec4 color;
void main() { color = paint; }
// ----
; blend=darken
(language 320 es vulkan)
(modes (blend_support "darken"))
(block DefaultUniforms std140 (vec4 paint (offset 0) mediump))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(output vec4 color (location 0) mediump assigned_location)
(uniform subpassInput gl_Attachment0 (set 0) (binding 1) (input_attachment_index 0) highp assigned_binding)
(function main ()
  (let (vec4 %1 highp) (highp texture subpass_load gl_Attachment0))
  (let (vec4 %2 mediump) (mediump member %DefaultUniforms paint))
  (let (float %3 mediump) (mediump swizzle %2 w))
  (let (vec3 %4 highp) (highp csel (highp equal %3 0.0) (vec3 0.0) (highp div (mediump swizzle %2 xyz) %3)))
  (let (float %5 highp) (highp swizzle %1 w))
  (let (vec3 %6 highp) (highp csel (highp equal %5 0.0) (vec3 0.0) (highp div (highp swizzle %1 xyz) %5)))
  (let (float %7 highp) (highp mul %3 %5))
  (let (float %8 highp) (highp sub %5 %7))
  (assign color (highp construct vec4 (highp add (highp add (highp mul %7 (highp min %4 %6)) (highp mul %4 (highp sub %3 %7))) (highp mul %6 %8)) (highp add %3 %8))))
