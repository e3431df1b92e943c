//! Offsets and strides.
