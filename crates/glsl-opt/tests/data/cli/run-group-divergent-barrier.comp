#version 450
// run: --run --group
layout(local_size_x = 2) in;
void main() {
    if (gl_LocalInvocationIndex == 0u) barrier();
}
// ----
status 0
undefined: a barrier depends on an invocation that went another way
  at run-group-divergent-barrier.comp:5:40
