#version 450
// The loop's test never runs, so it does not show that the block is bound.
layout(binding = 0) uniform Extra { float gain; };
layout(location = 0) in float level;
layout(location = 0) out float color;
void main() {
    do { break; } while (gain > 0.0);
    color = level > 0.0 ? gain : level;
}
