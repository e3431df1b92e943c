#version 450
// run: --run --group=4
layout(local_size_x = 5) in;
layout(binding = 0) volatile buffer Out { uint got; };
layout(binding = 1) uniform Layer { uint tint; } layers[3];
shared uint passed;
void main() {
    if (gl_LocalInvocationIndex == 4u) passed = layers[2].tint + 7u;
    barrier();
    if (gl_LocalInvocationIndex == 0u) got = passed;
}
// ----
status 0
uses Layer[2]
uses Out
invocation 4 writes coherent passed
invocation 0 reads coherent passed
invocation 0 writes volatile got
got = 7u
