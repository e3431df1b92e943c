//! The SPIR-V writer's test shaders through spirv-val and spirv-as, under every Vulkan target that allows them,
//! with and without the information for a source-level debugger.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use glsl_opt::{Compiler, Optimization, Options, Source, SpirvOptions, Target};
use rayon::prelude::*;

use super::{files_below, own};
use crate::tools::{SPIRV_VAL, Tool, read_spirv, write_spirv};

const SPIRV_AS: Tool = Tool { program: "spirv-as", package: "spirv-tools" };
const SPIRV_OPT: Tool = Tool { program: "spirv-opt", package: "spirv-tools" };

const FOLDERS: [&str; 3] =
    ["../glsl-opt/tests/data/spirv", "../glsl-opt/tests/data/spirv-extensions", "../glsl-opt/tests/data/tables"];

const TARGETS: [(&str, Target); 5] = [
    ("vulkan1.0", Target::Vulkan1_0),
    ("vulkan1.1", Target::Vulkan1_1),
    ("vulkan1.2", Target::Vulkan1_2),
    ("vulkan1.3", Target::Vulkan1_3),
    ("vulkan1.4", Target::Vulkan1_4),
];

/// Which steps are asked for source-level debug information.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Debugging {
    None,
    /// All, and the text is embedded.
    Compiled,
    /// Only the writer.
    Written,
}

const BUILDS: [(Optimization, Debugging); 5] = [
    (Optimization::None, Debugging::None),
    (Optimization::Speed, Debugging::None),
    (Optimization::None, Debugging::Compiled),
    (Optimization::Speed, Debugging::Compiled),
    (Optimization::None, Debugging::Written),
];

/// The extensions that need a feature of the device which no capability stands for, and how spirv-val is told of it.
static DEVICE_FEATURES: [(&str, &str); 2] = [
    ("GL_EXT_scalar_block_layout", "--scalar-block-layout"),
    ("GL_EXT_texture_offset_non_const", "--allow-offset-texture-operand"),
];

/// The word of a module's header that names the tool that wrote it.
const GENERATOR: usize = 2;

pub fn run() -> Result<String> {
    let is_current = SPIRV_VAL.run(&[&"--version"])?.contains("Vulkan 1.4");
    ensure!(is_current, "this spirv-val predates Vulkan 1.4: put conda-forge's package spirv-tools first on the PATH");
    let files = FOLDERS.iter().map(|folder| files_below(&own(folder))).collect::<Result<Vec<_>>>()?.concat();
    let counts = files.par_iter().map(|file| check_file(file).with_context(|| file.display().to_string()));
    let modules: usize = counts.sum::<Result<_>>()?;
    ensure!(modules > 0, "no shader is for Vulkan");
    Ok(format!("{modules} modules of {} shaders are valid", files.len()))
}

/// A `// target:` line names the first target that allows a shader. Gives the number of modules.
fn check_file(file: &Path) -> Result<usize> {
    let content = std::fs::read_to_string(file)?;
    let text = content.split("// ----\n").next().unwrap_or(&content);
    if text.lines().any(|line| line.starts_with("// refused by:") && line.contains("SPIR-V")) {
        // Its file test checks that there is no module.
        return Ok(0);
    }
    let first = text.lines().find_map(|line| line.strip_prefix("// target: ")).unwrap_or(TARGETS[0].0);
    let targets = match first {
        "opengl" => &[("opengl4.5", Target::OpenGl)],
        _ => &TARGETS[TARGETS.iter().position(|&(name, _)| name == first).context("the target is not known")?..],
    };
    for &(environment, target) in targets {
        for (optimization, debugging) in BUILDS {
            let mut options = Options::default();
            (options.target, options.optimization) = (target, optimization);
            options.source_debug_info = debugging == Debugging::Compiled;
            let mut written = SpirvOptions::from(&options);
            written.debug_info = debugging == Debugging::Compiled;
            written.source_debug_info = debugging != Debugging::None;
            check(&Compiler::new(options), &written, &file.to_string_lossy(), text, environment)
                .with_context(|| format!("{environment}, optimized for {optimization:?}, debugging {debugging:?}"))?;
        }
    }
    Ok(BUILDS.len() * targets.len())
}

fn check(compiler: &Compiler, options: &SpirvOptions, name: &str, text: &str, environment: &str) -> Result<()> {
    let source = Source::new(name, text);
    let shader = if name.ends_with(".ir") { compiler.parse_ir(&source) } else { compiler.compile(&source) }?;
    let words = shader.to_spirv_with(options)?;
    validate(&words, environment, text)?;

    if compiler.options().optimization == Optimization::None {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let [assembly, assembled, written] = ["a.spvasm", "a.spv", "b.spv"].map(|name| folder.path().join(name));
    std::fs::write(&assembly, shader.to_spirv_assembly_with(options)?)?;
    SPIRV_AS.run(&[&"--target-env", &environment, &assembly, &"-o", &assembled])?;
    write_spirv(&written, &words)?;
    ensure!(renumbered(&assembled)? == renumbered(&written)?, "the assembly text makes another module");
    Ok(())
}

/// A module with its ids in the order of appearance, and without the name of the tool that wrote it.
fn renumbered(module: &Path) -> Result<Vec<u32>> {
    SPIRV_OPT.run(&[&"--compact-ids", &"--skip-validation", &module, &"-o", &module])?;
    let mut words = read_spirv(module)?;
    words[GENERATOR] = 0;
    Ok(words)
}

/// Runs spirv-val on the module of `source`. A driver may do anything with a module that it refuses.
pub fn validate(words: &[u32], environment: &str, source: &str) -> Result<()> {
    let module = tempfile::NamedTempFile::new()?;
    write_spirv(module.path(), words)?;
    let path = module.path();
    let mut arguments: Vec<&dyn AsRef<_>> = vec![&"--target-env", &environment, &path];
    for (_, flag) in DEVICE_FEATURES.iter().filter(|(extension, _)| source.contains(extension)) {
        arguments.push(flag);
    }
    SPIRV_VAL.run(&arguments).map(drop)
}
