// run: --check
#version 450
#include "lib.h"
// ---- error
status 1
error: expected a name, `;` or `,`, found `1`
 --> lib.h:2:5
  |
2 | int 1;
  |     ^
  |
 ::: error-in-include.frag:3:1
  |
3 | #include "lib.h"
  | ---------------- in the file that is included here

