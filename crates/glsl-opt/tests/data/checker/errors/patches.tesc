#version 450
layout(vertices = 3) out;
out float level[];
patch out float whole;

void wait() { barrier(); } //~ error: must be in `main`

void main() {
    level[gl_InvocationID] = whole = level[0];
    level[0] = 1.0; //~ error: `gl_InvocationID`
    barrier();
    if (whole > 0.0) barrier(); //~ error: outside control flow
}
