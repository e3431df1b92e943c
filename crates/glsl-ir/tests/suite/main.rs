//! Tests of the IR's tools. Most read their cases from `tests/data`.

mod text;
