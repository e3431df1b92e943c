//! The `from_opengl` module.
