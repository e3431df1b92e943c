//! Preprocessor, lexer and parser of glsl-opt (internal).
