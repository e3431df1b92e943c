//! The SPIR-V writer.
