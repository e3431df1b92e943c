//! Any bytes as IR text, through its parser and the validator. What they accept, every later stage must survive.

#![no_main]

use glsl_opt::Source;
use glsl_opt_fuzz::{compiler, exercise};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match compiler().parse_ir(&Source::new("fuzzed.ir", bytes)) {
        Ok(shader) => exercise(shader),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
