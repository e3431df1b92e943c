#version 450
void main() {
    if (a) if (b) c; else d;
    if (a) while (b) if (c) d; else e; else f;
    for (int i = 0; bool more = i < n; i++) continue;
    for (;;) { break; }
    do a; while (b);
    switch (a) { case 1: default: discard; }
    return;
}
// ----
(function Void main)
  (if a (if b c d) _)
  (if a (while b (if c d e)) f)
  (for (variables Scalar(I32) i=0) (variables Scalar(Bool) more=(< i n)) (PostIncrement i) Continue)
  (for Empty _ _ (block Break))
  (do a b)
  (switch a (case 1) Default Discard)
  (return _)
