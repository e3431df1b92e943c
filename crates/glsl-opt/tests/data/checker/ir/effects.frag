#version 450
// An operand is saved only if a later one can change it.
in float x;
out float y;
float state;
float pure(float a) { return a * 2.0; }
float advance() { return state += 1.0; }

void main() {
    y = state + pure(x);
    y = state + advance();
    y = x + advance();
    return;
    y = 0.0;
}
// ----
(glsl-ir 1)
(stage frag)
(input float x (location 0) assigned_location keep)
(output float y (location 0) assigned_location)
(private float state)
(function main ()
  (let (float %1) (call pure x))
  (assign y (add state %1))
  (let %2 state)
  (let (float %3) (call advance))
  (assign y (add %2 %3))
  (let (float %4) (call advance))
  (assign y (add x %4))
  (return))
(function pure ((float a)) (return (mul a 2.0)))
(function advance ()
  (let %1 (add state 1.0))
  (assign state %1)
  (return %1))
