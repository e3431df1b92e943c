#version 430
// run: --target-env opengl --run --set subroutine.frag.steps=1,5,0,9
// 9 is no index, so it calls `add`, which comes first. The selector is evaluated before the arguments.
subroutine int Step(inout int total, int amount);
layout(index = 5) subroutine(Step) int add(inout int total, int amount) { return total += amount; }
subroutine(Step) int negate(inout int total, int amount) { return total = -total; }
subroutine(Step) int times(inout int total, int amount) { return total *= amount; }
subroutine uniform Step steps[4];
out ivec4 totals;
void main() {
    int total = 3;
    for (int i = 0; i < steps.length();) totals[i] = steps[i](total, ++i + 1);
}
// ----
status 0
totals = 6, 9, -9, -4
