//! Conformance runs and comparisons that need outside tools.
