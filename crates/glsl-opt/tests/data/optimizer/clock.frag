// Two readings are not merged, and the work that they time stays between them, though it is first used after both.
#version 450
#extension GL_ARB_shader_clock : require
flat in int seed;
out ivec2 result;
void main() {
    uint start = clock2x32ARB().x;
    int work = seed * seed + 3;
    uint end = clock2x32ARB().x;
    result = ivec2(work, end - start);
}
// ----
(glsl-ir 1)
(stage frag)
(language 450 "GL_ARB_shader_clock")
(input int seed (location 0) flat assigned_location keep)
(output ivec2 result (location 0) assigned_location)
(function main ()
  (let (uvec2 %1) (intrinsic clock2x32ARB))
  (let %2 seed)
  (let work (add (mul %2 %2) 3))
  (let (uvec2 %3) (intrinsic clock2x32ARB))
  (assign result (construct ivec2 work (convert int (sub (swizzle %3 x) (swizzle %1 x))))))
