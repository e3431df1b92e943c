//! The `tgsi` module.
