//! [`include_spirv!`] compiles a GLSL shader while a Rust program is built, with no build script and no other tool.

mod request;

use std::path::Path;

use glsl_opt::{Compiler, FileIncluder, Source};
use proc_macro::TokenStream;
use quote::{quote, quote_spanned};

use crate::request::Request;

/// The SPIR-V of a GLSL file, as a constant `&'static [u32]`.
///
/// ```
/// use glsl_opt_macros::include_spirv;
///
/// const SKY: &[u32] = include_spirv!("tests/shaders/sky.frag", target = "vulkan1.2", define = ["HAZE=0.5"]);
/// assert_eq!(SKY[0], 0x0723_0203);
/// ```
///
/// Paths start from the folder of the package's `Cargo.toml`. The shader's errors are compile errors, and its warnings
/// are `deprecated` warnings. Cargo builds the crate again when the file, or one that it includes, has changed.
///
/// | option | value | default |
/// | --- | --- | --- |
/// | `target` | `"vulkan1.0"` to `"vulkan1.4"`, or `"opengl"` | `"vulkan1.0"` |
/// | `stage` | such as `"frag"` | by `#pragma shader_stage`, or the file's ending |
/// | `define` | `["NAME=body"]`, or `["NAME"]` for a body of 1 | |
/// | `include` | `["folder"]`, for `#include` to search | |
/// | `optimize` | `"speed"`, `"size"` or `"none"` | `"speed"` |
/// | `debug_info` | `true` keeps the source, its lines and the names of locals | `false` |
/// | `strip` | `true` drops the names of the interface | `false` |
/// | `entry_point` | the name that `main` gets | `"main"` |
/// | `disable_warnings` | their codes, such as `["missing-binding"]` | |
#[proc_macro]
pub fn include_spirv(input: TokenStream) -> TokenStream {
    syn::parse(input).and_then(expand).unwrap_or_else(|error| error.into_compile_error().into())
}

fn expand(Request { span, path, stage, folders, options }: Request) -> syn::Result<TokenStream> {
    let fail = |message: String| syn::Error::new(span, message);
    let name = path.to_string_lossy();
    let text = std::fs::read(&path).map_err(|error| fail(format!("cannot read `{name}`: {error}")))?;
    let source = stage.into_iter().fold(Source::new(&name, &text).with_path(&path), Source::with_stage);
    // The Rust compiler puts this word before the message again.
    let refuse = |error: glsl_opt::Error| fail(error.to_string().trim_start_matches("error: ").into());
    let shader = Compiler::new(options).with_includer(FileIncluder::new(folders)).compile(&source).map_err(refuse)?;
    let words = shader.to_spirv().map_err(refuse)?;

    let files = std::iter::once(&path).chain(shader.included_paths());
    let files = files.map(|file| absolute(file).map_err(fail)).collect::<syn::Result<Vec<_>>>()?;
    // A macro has no other way to warn.
    let warnings = shader.warnings().iter().map(|warning| {
        let note = format!("[{}] {}", warning.code.name(), warning.to_string().trim_start_matches("warning: "));
        quote_spanned!(span=> { #[deprecated(note = #note)] const SHADER_WARNING: () = (); SHADER_WARNING })
    });
    // `include_bytes!` tells Cargo to watch a file. The bytes are unused, so they stay out of the program.
    let expansion = quote!({
        #(const _: &[u8] = ::core::include_bytes!(#files);)*
        #(const _: () = #warnings;)*
        const WORDS: &[u32] = &[#(#words),*];
        WORDS
    });
    Ok(expansion.into())
}

/// The path as `include_bytes!` needs it, which would start a relative one from the Rust file.
fn absolute(path: &Path) -> Result<String, String> {
    let whole = std::path::absolute(path).map_err(|error| format!("cannot find `{}`: {error}", path.display()))?;
    whole.into_os_string().into_string().map_err(|_| format!("the path of `{}` is not UTF-8", path.display()))
}
