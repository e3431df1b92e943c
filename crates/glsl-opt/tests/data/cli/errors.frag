// run: --check
#version 450
#define TWICE(x) (x + missing)
void main() {
    /* größe */ float a = TWICE(1.0);
    int a;
}
// ---- error
status 1
error: unknown name `missing`
 --> errors.frag:5:27
  |
5 |     /* größe */ float a = TWICE(1.0);
  |                           ^^^^^^^^^^
  |
 ::: errors.frag:3:9
  |
3 | #define TWICE(x) (x + missing)
  |         ----- in the expansion of this macro

