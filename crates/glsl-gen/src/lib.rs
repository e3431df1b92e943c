//! Generators of well-typed GLSL programs, and an equivalence check for compiler passes.
