#version 320 es
// target: opengl
// row: blend_support_multiply blend_support_screen blend_support_overlay blend_support_darken: layout($WORD) out;
// row: blend_support_lighten blend_support_colordodge blend_support_colorburn blend_support_hardlight: layout($WORD) out;
// row: blend_support_softlight blend_support_difference blend_support_exclusion blend_support_hsl_hue: layout($WORD) out;
// row: blend_support_hsl_saturation blend_support_hsl_color blend_support_hsl_luminosity blend_support_all_equations: layout($WORD) out;
$ROW
layout(location = 0) out mediump vec4 color;
void main() { color = vec4(1); }
// ----
layout($WORD) out;
  blend_support_multiply:  | layout(blend_support_multiply) out; | -
  blend_support_screen:  | layout(blend_support_screen) out; | -
  blend_support_overlay:  | layout(blend_support_overlay) out; | -
  blend_support_darken:  | layout(blend_support_darken) out; | -
  blend_support_lighten:  | layout(blend_support_lighten) out; | -
  blend_support_colordodge:  | layout(blend_support_colordodge) out; | -
  blend_support_colorburn:  | layout(blend_support_colorburn) out; | -
  blend_support_hardlight:  | layout(blend_support_hardlight) out; | -
  blend_support_softlight:  | layout(blend_support_softlight) out; | -
  blend_support_difference:  | layout(blend_support_difference) out; | -
  blend_support_exclusion:  | layout(blend_support_exclusion) out; | -
  blend_support_hsl_hue:  | layout(blend_support_hsl_hue) out; | -
  blend_support_hsl_saturation:  | layout(blend_support_hsl_saturation) out; | -
  blend_support_hsl_color:  | layout(blend_support_hsl_color) out; | -
  blend_support_hsl_luminosity:  | layout(blend_support_hsl_luminosity) out; | -
  blend_support_all_equations:  | layout(blend_support_all_equations) out; | -
