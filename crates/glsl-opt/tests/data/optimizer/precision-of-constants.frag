// A folded expression keeps the precision of its operands: only the product with a literal is mediump.
#version 300 es
precision mediump float;
struct Range { highp float far; };
const highp float BIG = 131072.0;
const highp mat2 SCALE = mat2(BIG);
const Range RANGE = Range(262144.0);
in vec2 v;
out highp vec2 results[7];
void main() {
    results[0] = v * vec2(BIG, 1.0);
    results[1] = v * abs(BIG);
    results[2] = v * SCALE[1];
    results[3] = v * RANGE.far;
    results[4] = v * (true ? 2.0 : BIG);
    results[5] = v * float[2](BIG, 8.0)[1];
    results[6] = v * vec2(4.0, 1.0);
}
// ----
(glsl-ir 1)
(stage frag)
(language 300 es)
(input vec2 v (location 0) mediump assigned_location keep)
(output (array vec2 7) results (location 0) highp assigned_location)
(function main ()
  (let (vec2 %1 mediump) v)
  (assign (highp element results 0) (highp mul %1 (vec2 131072.0 1.0)))
  (assign (highp element results 1) (highp mul %1 131072.0))
  (assign (highp element results 2) (highp mul %1 (vec2 0.0 131072.0)))
  (assign (highp element results 3) (highp mul %1 262144.0))
  (assign (highp element results 4) (highp mul %1 2.0))
  (assign (highp element results 5) (highp mul %1 8.0))
  (assign (highp element results 6) (mediump mul %1 (vec2 4.0 1.0))))
