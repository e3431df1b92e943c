//! glslc's spellings of options, which have one dash where ours have two.

use std::ffi::OsString;

/// glslc's spelling, and ours. One that ends in `=` has its value attached.
const SPELLINGS: &[(&str, &str)] = &[
    ("-O", "--optimize=speed"),
    ("-O0", "--optimize=none"),
    ("-Os", "--optimize=size"),
    ("-M", "--dependencies"),
    ("-MM", "--dependencies"),
    ("-MD", "--depfile"),
    ("-MMD", "--depfile"),
    ("-MF", "--depfile-path"),
    ("-MT", "--depfile-target"),
    ("-Werror", "--warnings-as-errors"),
    ("-Wuninitialized", "--warn-uninitialized"),
    ("-std=", "--std="),
    ("-mfmt=", "--word-format="),
    ("-fshader-stage=", "--next-stage="),
    ("-flimit=", "--limit="),
    ("-fentry-point=", "--entry-point="),
    ("-fauto-bind-uniforms", "--auto-bind-uniforms"),
    ("-fauto-map-locations", "--auto-map-locations"),
    ("-fpreserve-bindings", "--preserve-bindings"),
    ("-fauto-combined-image-sampler", "--combine-samplers"),
    ("-finvert-y", "--invert-y"),
    ("-fnan-clamp", "--nan-clamp"),
    ("-flimit-file", "--limit-file"),
];

/// The command line with our spellings. A glslc option that we lack is refused by name.
pub fn translate(arguments: impl Iterator<Item = OsString>) -> Result<Vec<OsString>, String> {
    let mut only_files = false;
    let respell = |argument: OsString| {
        only_files |= argument == "--";
        if only_files || !argument.as_encoded_bytes().starts_with(b"-") {
            return Ok(argument);
        }
        let Some(text) = argument.to_str() else { return Ok(argument) };
        if let Some(name) = text.strip_prefix("-Wno-") {
            return Ok(format!("--disable-warning={name}").into());
        }
        let (name, value) = text.split_at(text.find('=').map_or(text.len(), |at| at + 1));
        match SPELLINGS.iter().find(|(theirs, _)| *theirs == name) {
            Some((_, ours)) => Ok(format!("{ours}{value}").into()),
            None if ["-f", "-m", "-M", "-O", "-W", "--show-limits"].iter().any(|start| text.starts_with(start)) => {
                Err(format!("the option `{}` is not supported", name.trim_end_matches('=')))
            }
            None => Ok(argument),
        }
    };
    arguments.map(respell).collect()
}
