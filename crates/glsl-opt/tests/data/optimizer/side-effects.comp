#version 430
// The temporaries that keep GLSL's order of evaluation go, and the order stays.
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int at; int items[8]; };
int next() { return at++; }
void main() {
    int i = at;
    items[i++] = next() - next() * 2;
    items[i] += i > 2 && atomicAdd(at, 1) > 0 ? 1 : 2;
}
// ----
(glsl-ir 1)
(stage comp)
(language 430)
(modes (local_size 1 1 1))
(block Data std430 (int at) ((array int 8) items))
(buffer Data %Data (binding 0))
(function main ()
  (local bool %1)
  (let i (member %Data at))
  (assign (member %Data at) (add i 2))
  (let i%1 (add i 1))
  (assign (element (member %Data items) i) (sub i (mul i%1 2)))
  (if (less 2 i%1)
    (then
      (let (int %2) (intrinsic atomicAdd (member %Data at) 1))
      (assign %1 (less 0 %2)))
    (else (assign %1 false)))
  (assign (element (member %Data items) i%1) (add (element (member %Data items) i%1) (csel %1 1 2))))
