//! The TGSI writer.
