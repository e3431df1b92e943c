//! The macro's arguments.

use std::env;
use std::path::PathBuf;

use glsl_opt::{Code, Optimization, Options, Source, Stage, Target};
use proc_macro2::Span;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, LitBool, LitStr, Result, Token, bracketed};

const OPTIONS: &str = "target, stage, define, include, optimize, debug_info, strip, entry_point and disable_warnings";

const TARGETS: [(&str, Target); 6] = [
    ("opengl", Target::OpenGl),
    ("vulkan1.0", Target::Vulkan1_0),
    ("vulkan1.1", Target::Vulkan1_1),
    ("vulkan1.2", Target::Vulkan1_2),
    ("vulkan1.3", Target::Vulkan1_3),
    ("vulkan1.4", Target::Vulkan1_4),
];

const OPTIMIZATIONS: [(&str, Optimization); 3] =
    [("none", Optimization::None), ("speed", Optimization::Speed), ("size", Optimization::Size)];

pub struct Request {
    /// Where the path is written, which messages about the shader point to.
    pub span: Span,
    pub path: PathBuf,
    pub stage: Option<Stage>,
    pub folders: Vec<PathBuf>,
    pub options: Options,
}

impl Parse for Request {
    fn parse(input: ParseStream) -> Result<Self> {
        let file: LitStr = input.parse()?;
        let (span, path) = (file.span(), in_package(&file));
        let mut request = Self { span, path, stage: None, folders: Vec::new(), options: Options::default() };
        while !input.is_empty() {
            input.parse::<Token![,]>()?;
            if !input.is_empty() {
                request.read_option(input)?;
            }
        }
        Ok(request)
    }
}

impl Request {
    fn read_option(&mut self, input: ParseStream) -> Result<()> {
        let (name, _): (Ident, Token![=]) = (input.parse()?, input.parse()?);
        let options = &mut self.options;
        match name.to_string().as_str() {
            "target" => options.target = choose(&input.parse()?, &TARGETS)?,
            "stage" => {
                let word: LitStr = input.parse()?;
                let unknown = |error: glsl_opt::Error| Error::new(word.span(), &error.diagnostics()[0].message);
                self.stage = Some(Source::stage_named(&word.value()).map_err(unknown)?);
            }
            "define" => {
                for definition in strings(input)?.iter().map(LitStr::value) {
                    let (name, body) = definition.split_once('=').unwrap_or((&definition, "1"));
                    options.define(name, body);
                }
            }
            "include" => self.folders.extend(strings(input)?.iter().map(in_package)),
            "optimize" => options.optimization = choose(&input.parse()?, &OPTIMIZATIONS)?,
            "debug_info" => options.debug_info = input.parse::<LitBool>()?.value,
            "strip" => options.strip = input.parse::<LitBool>()?.value,
            "entry_point" => options.entry_point = Some(input.parse::<LitStr>()?.value()),
            "disable_warnings" => {
                let warnings = Code::ALL.iter().filter(|code| code.can_warn());
                let warnings: Vec<_> = warnings.map(|&code| (code.name(), code)).collect();
                for word in strings(input)? {
                    options.disabled_warnings.push(choose(&word, &warnings)?);
                }
            }
            _ => return Err(Error::new(name.span(), format!("there is no option `{name}`, only {OPTIONS}"))),
        }
        Ok(())
    }
}

/// `["a", "b"]`
fn strings(input: ParseStream) -> Result<Vec<LitStr>> {
    let list;
    bracketed!(list in input);
    Ok(list.parse_terminated(<LitStr as Parse>::parse, Token![,])?.into_iter().collect())
}

fn choose<T: Copy>(word: &LitStr, choices: &[(&str, T)]) -> Result<T> {
    let found = choices.iter().find(|(name, _)| *name == word.value()).map(|&(_, choice)| choice);
    let names = || choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
    found.ok_or_else(|| Error::new(word.span(), format!("expected one of {}", names())))
}

/// A path that starts from the package's folder. It is made relative to the Rust compiler's folder, so that messages
/// name files as that does, and debug information does not depend on where the package lies.
fn in_package(path: &LitStr) -> PathBuf {
    let path = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(path.value());
    let relative = env::current_dir().ok().and_then(|folder| Some(path.strip_prefix(folder).ok()?.to_owned()));
    relative.unwrap_or(path)
}
