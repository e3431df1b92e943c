#version 400
// Integer opcodes take no modifiers, and those that virglrenderer misplaces do one lane at a time.
flat in ivec4 n;
in float x;
out ivec4 result;
void main() {
    result.xy = bitfieldExtract(n.zw - n.xy, n.x, 4);
    result.zw = ~n.yx * floatBitsToInt(-x) + int(gl_FrontFacing);
}
