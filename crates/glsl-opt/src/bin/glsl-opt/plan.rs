//! What the command line asks for: the compiler's options, and where each output goes.

use std::collections::BTreeSet;
use std::mem::take;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use clap::ValueEnum;
use glsl_opt::{
    Backend, Compiler, FileIncluder, FromOpenGl, Include, Includer, Options, PreshaderHome, RelaxedRules, Stage, Target,
};
use hashbrown::HashMap;

use crate::arguments::{Arguments, Emit, FixUp, WordFormat};
use crate::files::is_standard_stream;
use crate::names::read_limits_file;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Check,
    Run,
    Preprocess,
    ListDependencies,
    Emit(Emit),
}

pub struct Input {
    pub path: PathBuf,
    pub stage: Option<Stage>,
    /// Where its result goes when it is compiled on its own.
    pub output: PathBuf,
    /// What its make rule is for.
    pub rule_target: PathBuf,
    /// What a make rule calls it, if it names it at all.
    pub prerequisite: Option<PathBuf>,
}

pub struct Plan {
    pub arguments: Arguments,
    pub action: Action,
    pub inputs: Vec<Input>,
    pub compiler: Compiler,
    /// Reads the inputs. Only in a batch has it a cache.
    pub reader: FileIncluder,
    /// All that the compiler has included so far, also for shaders that then failed.
    included: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl Plan {
    /// The plan for our own command line. Its compiler shares all that `kept` keeps.
    pub fn from_arguments(
        mut arguments: Arguments,
        kept: &Compiler,
        includer: impl Includer + 'static,
    ) -> Result<Self, String> {
        let action = action(&arguments);
        let mut options = options(&arguments, action)?;
        options.macros = take(&mut arguments.macros);
        let files = take(&mut arguments.staged_files).into_iter();
        let inputs = files.map(|(path, stage)| input(path, stage.or(arguments.stage), &arguments, action)).collect();
        let plan = Self::new(arguments, action, inputs, kept.with_options(options), includer);
        plan.vet().map(|()| plan)
    }

    pub fn new(
        arguments: Arguments,
        action: Action,
        inputs: Vec<Input>,
        compiler: Compiler,
        includer: impl Includer + 'static,
    ) -> Self {
        let included = Arc::new(Mutex::new(BTreeSet::new()));
        let log = Arc::clone(&included);
        let compiler = compiler.with_includer(move |include: Include| {
            let file = includer.include(include)?;
            log.lock().unwrap_or_else(PoisonError::into_inner).extend(file.path().map(Path::to_owned));
            Ok(file)
        });
        Self { arguments, action, inputs, compiler, reader: FileIncluder::default(), included }
    }

    pub fn included_paths(&self) -> BTreeSet<PathBuf> {
        self.included.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn vet(&self) -> Result<(), String> {
        let Arguments { link, output, depfile, dependencies, depfile_path, depfile_target, .. } = &self.arguments;
        let (separate, names_rule) =
            (self.inputs.len() > 1 && !link, depfile_path.is_some() || depfile_target.is_some());
        let is_binary = matches!(self.action, Action::Emit(Emit::Spirv | Emit::Preshader));
        let Arguments { api, target_env, from_opengl, .. } = self.arguments;
        let is_for_vulkan = target_env.is_some_and(|target| target != Target::OpenGl);
        let faults = [
            (api.is_some() && is_for_vulkan && !from_opengl, "`--api` with a Vulkan target needs `--from-opengl`"),
            (
                self.action == Action::Emit(Emit::Preshader) && self.arguments.preshader.is_none(),
                "`--emit preshader` needs `--preshader`",
            ),
            (separate && output.is_some(), "`-o` takes one input; use `--out-dir` for several"),
            (separate && names_rule, "`-MF` and `-MT` take one input"),
            (names_rule && !depfile && !dependencies, "`-MF` and `-MT` need `-MD` or `-M`"),
            (self.arguments.word_format != WordFormat::Bin && !is_binary, "`-mfmt` is for SPIR-V output"),
            (self.arguments.variable_name.is_some() && !is_binary, "`--variable-name` is for SPIR-V output"),
        ];
        refuse_first(&faults)?;
        let mut writers = HashMap::new();
        for input in self.inputs.iter().filter(|_| separate && self.action != Action::Check) {
            if !is_standard_stream(&input.output)
                && let Some(other) = writers.insert(input.output.as_os_str(), &input.path)
                && *other != input.path
            {
                let (other, input, both) = (other.display(), input.path.display(), &input.output);
                return Err(format!("`{other}` and `{input}` would both be written to `{}`", both.display()));
            }
        }
        Ok(())
    }
}

impl Action {
    fn ending(self) -> &'static str {
        match self {
            Self::Emit(emit) => emit.ending(),
            Self::Preprocess => "glsl",
            Self::Run => "txt",
            Self::Check | Self::ListDependencies => "spv",
        }
    }
}

/// The file named after an input, in `--out-dir` or else as glslc names it.
fn default_output(input: &Path, arguments: &Arguments, action: Action) -> PathBuf {
    let path = if is_standard_stream(input) { Path::new("a") } else { input };
    let name = Path::new(path.file_name().unwrap_or_default());
    match &arguments.out_dir {
        Some(folder) => folder.join(name.with_added_extension(action.ending())),
        None if name.extension().is_some_and(|ending| ending == "glsl") => name.with_extension(action.ending()),
        None => name.with_added_extension(action.ending()),
    }
}

fn input(path: PathBuf, stage: Option<Stage>, arguments: &Arguments, action: Action) -> Input {
    let Arguments { output, out_dir, compile, assemble, depfile_path, .. } = arguments;
    let own_name = default_output(&path, arguments, action);
    let output = match (action, output) {
        (Action::ListDependencies, _) => depfile_path.as_ref().or(output.as_ref()).cloned().unwrap_or("-".into()),
        (_, Some(output)) => output.clone(),
        (Action::Emit(_), _) if *compile || *assemble => own_name.clone(),
        _ if out_dir.is_some() => own_name.clone(),
        _ => "-".into(),
    };
    let names_output = action != Action::ListDependencies && !is_standard_stream(&output);
    let rule_target = if names_output { output.clone() } else { own_name };
    let prerequisite = (!is_standard_stream(&path)).then(|| path.clone());
    Input { path, stage, output, rule_target, prerequisite }
}

/// The first complaint whose condition holds.
pub fn refuse_first(faults: &[(bool, &str)]) -> Result<(), String> {
    faults.iter().find(|(holds, _)| *holds).map_or(Ok(()), |(_, complaint)| Err((*complaint).into()))
}

fn action(arguments: &Arguments) -> Action {
    let by_ending = |path: &PathBuf| {
        let ends_in = |emit: &Emit| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(emit.ending()));
        Emit::value_variants().iter().copied().find(ends_in).unwrap_or(Emit::Spirv)
    };
    match arguments {
        Arguments { dependencies: true, .. } => Action::ListDependencies,
        Arguments { preprocess: true, .. } => Action::Preprocess,
        Arguments { check: true, .. } => Action::Check,
        Arguments { run: true, .. } => Action::Run,
        Arguments { emit: Some(emit), .. } => Action::Emit(*emit),
        Arguments { assemble: true, .. } => Action::Emit(Emit::SpirvAsm),
        Arguments { compile: true, .. } | Arguments { out_dir: Some(_), .. } => Action::Emit(Emit::Spirv),
        Arguments { output, .. } => Action::Emit(output.as_ref().map_or(Emit::Ir, by_ending)),
    }
}

fn translation(arguments: &Arguments) -> FromOpenGl {
    let has = |fix_up| arguments.fix_ups.contains(&fix_up);
    let mut options = match (has(FixUp::Window), has(FixUp::Texture) || arguments.fix_ups.is_empty()) {
        (true, _) => FromOpenGl::WINDOW,
        (false, true) => FromOpenGl::TEXTURE,
        (false, false) => FromOpenGl::NO_FIX_UPS,
    };
    options.clip_depth |= has(FixUp::ClipDepth);
    options.flip_y |= has(FixUp::FlipY);
    options.flip_frag_coord |= has(FixUp::FlipFragCoord);
    options.flip_point_coord |= has(FixUp::FlipPointCoord);
    options.flip_dfdy |= has(FixUp::FlipDfdy);
    options.base_instance |= has(FixUp::BaseInstance);
    options.set = arguments.descriptor_set;
    options.color_attachments = arguments.color_attachments.unwrap_or(1);
    options
}

fn options(arguments: &Arguments, action: Action) -> Result<Options, String> {
    let is_for_spirv = matches!(action, Action::Emit(Emit::Spirv | Emit::SpirvAsm | Emit::Preshader))
        || arguments.relaxed_rules
        || matches!(arguments.preshader, Some(PreshaderHome::Block { .. }));
    let mut options = Options::default();
    options.target = arguments.target_env.unwrap_or(if is_for_spirv { Target::Vulkan1_0 } else { Target::Detect });
    options.api = arguments.api;
    options.optimization = arguments.optimize.into();
    options.strict_float = arguments.strict_float;
    options.zero_initialize = arguments.zero_initialize;
    options.robust_access = arguments.robust_access;
    options.warn_uninitialized = arguments.warn_uninitialized;
    options.preshader = arguments.preshader;
    options.limits.preshader_bytes = arguments.preshader_limit.unwrap_or(options.limits.preshader_bytes);
    options.preserve_bindings = arguments.preserve_bindings;
    options.preserve_interface = arguments.preserve_interface;
    options.disabled_transformations.clone_from(&arguments.disable);
    options.backend = match action {
        Action::Emit(Emit::Glsl) => Backend::Glsl,
        Action::Emit(Emit::Tgsi) => Backend::Tgsi,
        _ => Backend::Spirv,
    };
    options.assign_bindings = arguments.auto_bind_uniforms;
    options.assign_locations = arguments.auto_map_locations;
    if !arguments.shift_binding.is_empty() {
        options.binding_rules.get_or_insert_default().shifts.clone_from(&arguments.shift_binding);
    }
    options.relaxed_rules = arguments.relaxed_rules.then(RelaxedRules::default);
    options.combine_samplers = arguments.combine_samplers;

    options.invert_y = arguments.invert_y;
    options.nan_clamp = arguments.nan_clamp;
    options.preamble = arguments.preamble.join("\n");
    arguments.limit_file.iter().try_for_each(|path| read_limits_file(&mut options.resources, path))?;
    for &(resource, value) in arguments.limit.iter().flat_map(|list| &list.0) {
        options.resources.set(resource, value);
    }
    options.spirv_version = arguments.target_spv;
    options.discard_is_terminate = arguments.discard_is_terminate;
    options.entry_point.clone_from(&arguments.entry_point);
    options.disabled_warnings.clone_from(&arguments.disable_warning);
    options.strip = arguments.strip;
    options.debug_info = arguments.debug_info || arguments.source_debug_info;
    options.source_debug_info = arguments.source_debug_info;
    options.from_opengl = arguments.from_opengl.then(|| translation(arguments));
    options.version.clone_from(&arguments.std);
    Ok(options)
}
