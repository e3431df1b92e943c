//! Zero-initialization, robust access, and the warning of unset variables.

use file_tests::{Case, Message, Suite, Wording};
use glsl_opt::{Backend, Compiler, Error, Optimization, Options, Source, Target};

use crate::{messages, source};

/// A file follows OpenGL's rules unless it says `// target: vulkan`.
fn options(case: &Case) -> Options {
    let mut options = Options::default();
    options.target = if case.setting("target") == Some("vulkan") { Target::Vulkan1_3 } else { Target::OpenGl };
    options
}

/// A file stores its GLSL with both hardenings, which is optimized only if it has an `// optimize:` line. That must
/// compile again.
fn hardened(case: &Case) -> Result<String, Error> {
    let mut hardening = options(case);
    (hardening.zero_initialize, hardening.robust_access, hardening.backend) = (true, true, Backend::Glsl);
    hardening.optimization = if case.setting("optimize").is_some() { Optimization::Speed } else { Optimization::None };
    let shader = Compiler::new(hardening).compile(&source(case))?;
    let text = shader.to_glsl()?;
    if let Err(error) = Compiler::new(options(case)).compile(&Source::new(&case.name, &text)) {
        panic!("the output does not compile: {error}\n{text}");
    }
    shader.to_spirv()?;
    Ok(text)
}

fn warnings(case: &Case) -> Vec<Message> {
    let mut options = options(case);
    options.warn_uninitialized = true;
    messages(Compiler::new(options).check(&source(case)).unwrap_or_else(|error| panic!("{error}")).warnings())
}

pub fn register(suite: &mut Suite) {
    suite.outputs("untrusted/hardened", hardened);
    suite.messages("untrusted/warnings", Wording::Excerpt, warnings);
}
