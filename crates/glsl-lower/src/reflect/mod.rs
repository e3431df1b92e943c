//! The `reflect` module.
