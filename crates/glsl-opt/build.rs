//! Gives the library its `BUILD_ID`: its version, and a checksum of the compiler's sources. It also says how to link the command.
//!
//! A published crate has no neighbours to read, but its version fixes theirs.

use std::path::Path;
use std::{env, fs, io};

const FOLDERS: [&str; 7] = [
    "src",
    "../glsl-dialect/src",
    "../glsl-syntax/src",
    "../glsl-ir/src",
    "../glsl-front/src",
    "../glsl-passes/src",
    "../glsl-lower/src",
];

fn add(path: &Path, hasher: &mut crc32fast::Hasher) -> io::Result<()> {
    if !path.is_dir() {
        // A checkout may have either kind of line ending.
        fs::read(path)?.split(|&byte| byte == b'\r').for_each(|run| hasher.update(run));
        return Ok(());
    }
    let mut entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    entries.sort();
    entries.iter().try_for_each(|entry| add(entry, hasher))
}

/// Relocating the command's tables takes a sixth of the time of a small compile, so it is linked at a fixed address. Whoever
/// asks for a way of linking, as with `-C relocation-model=pie`, gets that instead.
fn may_link_at_fixed_address() -> bool {
    let variable = |name| env::var(name).unwrap_or_default();
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    variable("TARGET") == "x86_64-unknown-linux-gnu"
        && !["relocation-model", "pie", "crt-static", "sanitizer"].iter().any(|word| flags.contains(word))
}

fn main() -> io::Result<()> {
    if may_link_at_fixed_address() {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    let mut hasher = crc32fast::Hasher::new();
    for folder in FOLDERS.into_iter().filter(|folder| Path::new(folder).is_dir()) {
        println!("cargo::rerun-if-changed={folder}");
        add(Path::new(folder), &mut hasher)?;
    }
    println!("cargo::rustc-env=GLSL_OPT_BUILD_ID={}+{:08x}", env!("CARGO_PKG_VERSION"), hasher.finalize());
    Ok(())
}
