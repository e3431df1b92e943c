//! What moves to a preshader, and what stays.

use std::fmt::Write;

use file_tests::{Case, Suite};
use glsl_opt::reflect::PreshaderRange;
use glsl_opt::{Backend, Compiler, Error, FromOpenGl, Options, PreshaderHome, Target};

use crate::source;

fn describe(range: &PreshaderRange) -> String {
    let PreshaderRange { name, kind, offset, size, set, binding, register, .. } = range;
    let numbers = [("set", set), ("binding", binding), ("constant buffer", register)];
    let place: String = numbers.iter().filter_map(|(what, number)| Some(format!(", {what} {}", (**number)?))).collect();
    format!("bytes {offset} to {} of `{name}`: {kind:?}{place}", offset + size)
}

/// A file stores its preshader's buffers, and the rest of the shader: as GLSL, or as its `// target:` of `tgsi` or
/// `from-opengl` needs. It may have a `// limit:` in bytes, and `// strict:`.
fn hoisted(case: &Case) -> Result<String, Error> {
    let mut options = Options::default();
    options.preshader = Some(PreshaderHome::LooseUniforms);
    match case.setting("target") {
        Some("tgsi") => (options.target, options.backend) = (Target::OpenGl, Backend::Tgsi),
        Some(_) => options.from_opengl = Some(FromOpenGl::NO_FIX_UPS),
        None => {
            (options.preshader, options.backend) = (Some(PreshaderHome::Block { set: 0, binding: 9 }), Backend::Glsl)
        }
    }
    options.strict_float = case.setting("strict").is_some();
    options.limits.preshader_bytes = case.setting("limit").map_or(1024, |bytes| bytes.parse().unwrap());
    let (backend, shader) = (options.backend, Compiler::new(options).compile(&source(case))?);
    let reflection = if backend == Backend::Tgsi { shader.reflect_tgsi()? } else { shader.reflect()? };
    let mut text = String::new();
    if let Some(layout) = &reflection.stage(shader.stage()).unwrap().preshader {
        layout.reads.iter().for_each(|read| writeln!(text, "// reads {}", describe(read)).unwrap());
        writeln!(text, "// writes {}", describe(&layout.results)).unwrap();
    }
    if backend == Backend::Tgsi {
        return Ok(text + &shader.to_tgsi()?);
    }
    shader.to_spirv()?;
    shader.preshader_as_compute_shader()?.to_spirv()?;
    Ok(text + &if backend == Backend::Glsl { shader.to_glsl()? } else { shader.to_ir_text() })
}

pub fn register(suite: &mut Suite) {
    suite.outputs("preshaders", hoisted);
}
