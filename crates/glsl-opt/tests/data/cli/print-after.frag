// run: --print-after check,link,optimize,lower -o out.tgsi
#version 450
layout(location = 0) in vec4 v;
layout(location = 0) out vec4 color;
void main() { color = normalize(v * 1.0); }
// ----
status 0
; after check
(glsl-ir 1)
(stage frag)
(input vec4 v (location 0))
(output vec4 color (location 0))
(function main () (assign color (normalize (mul v 1.0))))
; after link
(glsl-ir 1)
(stage frag)
(input vec4 v (location 0))
(output vec4 color (location 0))
(function main () (assign color (normalize (mul v 1.0))))
; after optimize
(glsl-ir 1)
(stage frag)
(input vec4 v (location 0))
(output vec4 color (location 0))
(function main () (assign color (mul v (rsq (dot v v)))))
; after lower
(glsl-ir 1)
(stage frag)
(input vec4 v (location 0))
(output vec4 color (location 0))
(function main () (assign color (mul v (rsq (dot v v)))))
