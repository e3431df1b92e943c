//! Rules for make and Ninja.

use std::ffi::OsStr;
use std::path::Path;

/// A path as make reads it.
fn escaped(path: &Path) -> Result<Vec<u8>, String> {
    let mut text = Vec::new();
    for &byte in path.as_os_str().as_encoded_bytes() {
        match byte {
            b'\n' | b'\r' => {
                return Err(format!("a make rule cannot name `{}`, which has a line break", path.display()));
            }
            b' ' | b'\t' | b'#' => {
                let backslashes = text.iter().rev().take_while(|&&before| before == b'\\').count();
                text.extend(std::iter::repeat_n(b'\\', backslashes + 1));
            }
            b'$' => text.push(b'$'),
            _ => {}
        }
        text.push(byte);
    }
    Ok(text)
}

/// `target: prerequisites`. A target that the user spelled out is taken as it is, as a C compiler's `-MT` does.
pub fn rule(spelled_target: Option<&OsStr>, output: &Path, prerequisites: &[&Path]) -> Result<Vec<u8>, String> {
    let target = spelled_target.map_or_else(|| escaped(output), |target| Ok(target.as_encoded_bytes().into()))?;
    let prerequisites = prerequisites.iter().map(|path| escaped(path)).collect::<Result<Vec<_>, _>>()?;
    Ok([&target[..], b": ", &prerequisites.join(&b' '), b"\n"].concat())
}
