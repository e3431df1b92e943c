//! The options of the command. `spellings.rs` maps glslc's spellings to these.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use glsl_opt::{Api, BindingShift, Code, Optimization, Options, PreshaderHome, Resource, Source, Stage, Target};

use crate::batch::LinePlace;
use crate::names::glslang_job::Settings;
use crate::names::{Name, class_named};
use crate::words;

const EXAMPLES: &str = r#"Examples:
  glsl-opt sky.frag                                print the optimized IR
  glsl-opt sky.frag -o sky.spv -MD                 SPIR-V for Vulkan, and sky.spv.d for the build system
  glsl-opt --out-dir build shaders/*               every shader, on all cores
  glsl-opt --batch variants.jsonl                  a compile for each line, such as ["sky.frag", "-DFOG", "-o", "fog.spv"]
  glsl-opt --check --link sky.vert sky.frag        would this program link?
  glsl-opt --link --emit tgsi --out-dir build sky.vert sky.frag
  glsl-opt --from-opengl old.frag -o old.spv       OpenGL GLSL of any version, for Vulkan
  glsl-opt --stats sky.frag -o sky.spv             each step's time, and what the optimizer saved
  glsl-opt --as glslang -V sky.frag                with the options of glslc, glslang or glslangValidator

Exit status: 0 on success, 1 if a shader is wrong or the target cannot express it, 2 for wrong usage or an I/O error."#;

/// Compiles GLSL to optimized SPIR-V, TGSI or GLSL.
#[derive(Default, PartialEq, Parser)]
#[command(name = "glsl-opt", version, after_help = EXAMPLES, args_override_self = true)]
pub struct Arguments {
    /// The name that the program goes by.
    #[arg(skip)]
    pub name: Name,
    #[arg(skip)]
    pub glslang: Settings,
    /// Warnings about the command line.
    #[arg(skip)]
    pub notices: Vec<String>,
    /// The line of a batch that these come from.
    #[arg(skip)]
    pub line: Option<LinePlace>,
    /// `define` and `undefine`, which are moved here in the order of the command line.
    #[arg(skip)]
    pub macros: Vec<(String, Option<String>)>,
    /// `files`, which are moved here, each with the last `next_stage` before it.
    #[arg(skip)]
    pub staged_files: Vec<(PathBuf, Option<Stage>)>,
    /// Shaders, or IR text in `.ir` files; `-` is standard input
    #[arg(value_name = "FILE", required_unless_present_any = ["batch", "completions", "install_links"])]
    pub files: Vec<PathBuf>,
    /// Run many compiles: each line of FILE is a JSON array of arguments, which follow those given here
    #[arg(long, value_name = "FILE")]
    pub batch: Option<PathBuf>,
    /// Threads for many inputs or lines [default: all cores]
    #[arg(short = 'j', long, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
    /// Print a script that completes these options in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<clap_complete::Shell>,
    /// Make links to this program named glslc, glslang and glslangValidator
    #[arg(long, value_name = "DIR", exclusive = true)]
    pub install_links: Option<PathBuf>,

    /// What to write [default: by the ending of -o, or else SPIR-V; with no -o or --out-dir, IR]
    #[arg(long, help_heading = "Output", group = "action")]
    pub emit: Option<Emit>,
    /// The output of a single input; `-` is standard output
    #[arg(short = 'o', long, value_name = "FILE", help_heading = "Output", conflicts_with = "out_dir")]
    pub output: Option<PathBuf>,
    /// Write each input to DIR/<its name>.<ending>, or with --link each stage to DIR/<stage>.<ending>
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub out_dir: Option<PathBuf>,
    /// Leave a file untouched if it already holds what would be written
    #[arg(long, help_heading = "Output")]
    pub write_if_changed: bool,
    /// Diagnose, and write nothing
    #[arg(long, help_heading = "Output", group = "action")]
    pub check: bool,
    /// Run the shader once on the CPU, and print its outputs
    #[arg(long, help_heading = "Output", group = "action", conflicts_with = "link")]
    pub run: bool,
    /// With --run, the components of an input, uniform or buffer, as in light.color=1,0.5,0 [default: zero]
    #[arg(long, value_name = "NAME=VALUES", requires = "run", help_heading = "Output")]
    pub input: Vec<String>,
    /// With --run, run a whole workgroup, patch or quad, in subgroups of this size
    #[arg(long, value_name = "SIZE", num_args = 0..=1, require_equals = true, default_missing_value = "32")]
    #[arg(value_parser = subgroup_size, requires = "run", help_heading = "Output")]
    pub group: Option<u32>,
    /// With --run, compute mediump and lowp in 16 bits
    #[arg(long, requires = "run", help_heading = "Output")]
    pub narrow_mediump: bool,
    /// The inputs are one program
    #[arg(long, help_heading = "Output", conflicts_with_all = ["preprocess", "dependencies"])]
    pub link: bool,
    /// Write SPIR-V, to <input's name>.spv unless -o says otherwise
    #[arg(short = 'c', help_heading = "Output")]
    pub compile: bool,
    /// Write SPIR-V assembly, to <input's name>.spvasm unless -o says otherwise
    #[arg(short = 'S', help_heading = "Output")]
    pub assemble: bool,
    /// Only preprocess
    #[arg(short = 'E', help_heading = "Output", group = "action")]
    pub preprocess: bool,

    /// The stage of all inputs: vert, tesc, tese, geom, frag, comp, task, mesh, rgen, rint, rahit, rchit, rmiss or
    /// rcall [default: by #pragma shader_stage or the ending]
    #[arg(long, value_parser = stage, help_heading = "Source")]
    pub stage: Option<Stage>,
    /// The stage of the inputs that follow (-fshader-stage=)
    #[arg(long, value_name = "STAGE", value_parser = stage, help_heading = "Source")]
    pub next_stage: Vec<Stage>,
    /// opengl, or vulkan1.0 to vulkan1.4 [default: vulkan1.0 for SPIR-V; otherwise as the source needs]
    #[arg(long, value_name = "ENV", value_parser = target, help_heading = "Source")]
    pub target_env: Option<Target>,
    /// The context that compiles: gl2.0 to gl4.6, gl3.2-compat to gl4.6-compat, gles2.0 to gles3.2, webgl1 or webgl2
    #[arg(long, value_name = "API", conflicts_with = "relaxed_rules", help_heading = "Source")]
    pub api: Option<Api>,
    /// Override the #version line, as in 450core or 310es (-std=)
    #[arg(long, value_name = "VERSION", help_heading = "Source")]
    pub std: Option<String>,
    /// Define a macro, as 1 if no value is given
    #[arg(short = 'D', value_name = "NAME[=VALUE]", help_heading = "Source")]
    pub define: Vec<String>,
    /// Undefine a macro
    #[arg(short = 'U', value_name = "NAME", help_heading = "Source")]
    pub undefine: Vec<String>,
    /// Search a folder for included files
    #[arg(short = 'I', value_name = "DIR", help_heading = "Source")]
    pub include: Vec<PathBuf>,
    /// Text to read after the #version line
    #[arg(long, value_name = "TEXT", help_heading = "Source")]
    pub preamble: Vec<String>,
    /// Let Vulkan GLSL have loose uniforms, atomic counters, gl_VertexID and gl_InstanceID
    #[arg(long, conflicts_with = "from_opengl", help_heading = "Source")]
    pub relaxed_rules: bool,
    /// The language of the inputs
    #[arg(short = 'x', value_parser = ["glsl"], hide = true)]
    pub language: Option<String>,

    /// What to aim for (-O0, -O, -Os)
    #[arg(long, value_name = "GOAL", default_value = "speed", help_heading = "Optimizer")]
    pub optimize: Goal,
    /// Change no bit of any float result
    #[arg(long, help_heading = "Optimizer")]
    pub strict_float: bool,
    /// Start every variable and output at zero
    #[arg(long, help_heading = "Optimizer")]
    pub zero_initialize: bool,
    /// Clamp every index to its array, vector or matrix
    #[arg(long, help_heading = "Optimizer")]
    pub robust_access: bool,
    /// Move uniform-only work out of the shader, which reads the results from a uniform block there; with TGSI and
    /// --from-opengl they join the loose uniforms, and it takes no value
    #[arg(long, value_name = "SET,BINDING", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    #[arg(value_parser = preshader_home, conflicts_with = "run", help_heading = "Optimizer")]
    pub preshader: Option<PreshaderHome>,
    /// The most bytes of results that it may add to a stage [default: 1024]
    #[arg(long, value_name = "BYTES", requires = "preshader", help_heading = "Optimizer")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=16384))]
    pub preshader_limit: Option<u32>,
    /// Keep resources that nothing uses (-fpreserve-bindings)
    #[arg(long, help_heading = "Optimizer")]
    pub preserve_bindings: bool,
    /// Keep every input, output, resource and specialization constant, used or not
    #[arg(long, help_heading = "Optimizer")]
    pub preserve_interface: bool,
    /// Fix a uniform or a specialization constant, and fold it, as in tint=1,0.5,0
    #[arg(long, value_name = "NAME=VALUES", help_heading = "Optimizer")]
    pub set: Vec<String>,
    /// Leave out some transformations, to find a fault
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = transformation, hide = true)]
    pub disable: Vec<String>,

    /// Give bindings to resources that have none (-fauto-bind-uniforms)
    #[arg(long, help_heading = "Interface")]
    pub auto_bind_uniforms: bool,
    /// Give locations to inputs and outputs that have none (-fauto-map-locations)
    #[arg(long, help_heading = "Interface")]
    pub auto_map_locations: bool,
    /// Add N to the bindings of a class: texture, sampler, combined-sampler, image, ubo, ssbo or as
    #[arg(long, value_name = "CLASS=N[,SET]", value_parser = shift, help_heading = "Interface")]
    pub shift_binding: Vec<BindingShift>,
    /// Turn separate textures into combined samplers (-fauto-combined-image-sampler)
    #[arg(long, help_heading = "Interface")]
    pub combine_samplers: bool,

    /// Negate gl_Position.y (-finvert-y)
    #[arg(long, help_heading = "Interface")]
    pub invert_y: bool,
    /// With --link, keep the first stage's inputs and the last stage's outputs
    #[arg(long, requires = "link", help_heading = "Interface")]
    pub separable: bool,
    /// With --link, capture these outputs by transform feedback
    #[arg(long, value_name = "NAMES", value_delimiter = ',', requires = "link", help_heading = "Interface")]
    pub transform_feedback: Vec<String>,
    /// Give each of those a buffer of its own
    #[arg(long, requires = "transform_feedback", help_heading = "Interface")]
    pub separate_feedback: bool,
    /// Set a limit of the device, as in MaxDrawBuffers=4 (-flimit=)
    #[arg(long, value_name = "NAME=N", value_parser = resources, help_heading = "Interface")]
    pub limit: Vec<ResourceList>,
    /// Read limits from a file of names and numbers (-flimit-file)
    #[arg(long, value_name = "FILE", help_heading = "Interface")]
    pub limit_file: Option<PathBuf>,

    /// The source is OpenGL GLSL of any version: translate it for the Vulkan target
    #[arg(long, help_heading = "From OpenGL")]
    pub from_opengl: bool,
    /// The differences between the APIs to make up for [default: texture]
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "from_opengl", help_heading = "From OpenGL")]
    pub fix_ups: Vec<FixUp>,
    /// The descriptor set of all resources
    #[arg(long, value_name = "N", default_value_t = 0, requires = "from_opengl", help_heading = "From OpenGL")]
    pub descriptor_set: u32,
    /// How many attachments gl_FragColor is written to [default: 1]
    #[arg(long, value_name = "N", requires = "from_opengl", help_heading = "From OpenGL")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=32))]
    pub color_attachments: Option<u32>,

    /// spv1.0 to spv1.6 [default: the newest that the target requires]
    #[arg(long, value_name = "VERSION", value_parser = spirv_version, help_heading = "SPIR-V")]
    pub target_spv: Option<(u8, u8)>,
    /// Let `discard` end the invocation in SPIR-V 1.6 too, where it otherwise demotes
    #[arg(long, help_heading = "SPIR-V")]
    pub discard_is_terminate: bool,
    /// Let min, max and clamp of a NaN give their other operand; implies --strict-float (-fnan-clamp)
    #[arg(long, help_heading = "SPIR-V")]
    pub nan_clamp: bool,
    /// The name to give the entry point (-fentry-point=)
    #[arg(long, value_name = "NAME", help_heading = "SPIR-V")]
    pub entry_point: Option<String>,
    /// Leave out the names of the interface
    #[arg(long, help_heading = "SPIR-V")]
    pub strip: bool,
    /// Keep the source, its lines and the names of locals
    #[arg(short = 'g', help_heading = "SPIR-V", conflicts_with = "strip")]
    pub debug_info: bool,
    /// Describe the source, its scopes and its variables to a debugger such as RenderDoc
    #[arg(long, help_heading = "SPIR-V", conflicts_with = "strip")]
    pub source_debug_info: bool,
    /// Write SPIR-V as bytes, as a C initializer list, or as a list of numbers (-mfmt=)
    #[arg(long, value_name = "FORMAT", default_value = "bin", help_heading = "SPIR-V")]
    pub word_format: WordFormat,
    /// Write SPIR-V as a C header that defines this array
    #[arg(long, value_name = "NAME", value_parser = words::variable_name, conflicts_with = "word_format", help_heading = "SPIR-V")]
    pub variable_name: Option<String>,

    /// Only write a make rule for each input (-M)
    #[arg(long, help_heading = "Dependencies")]
    pub dependencies: bool,
    /// Also write a make rule, to <output>.d (-MD)
    #[arg(long, help_heading = "Dependencies", conflicts_with = "dependencies")]
    pub depfile: bool,
    /// Write the rule to this file (-MF)
    #[arg(long, value_name = "FILE", help_heading = "Dependencies")]
    pub depfile_path: Option<PathBuf>,
    /// The rule's target (-MT)
    #[arg(long, value_name = "TARGET", help_heading = "Dependencies")]
    pub depfile_target: Option<OsString>,

    /// Show no warnings
    #[arg(short = 'w', help_heading = "Messages")]
    pub no_warnings: bool,
    /// Show no warnings with this code (-Wno-NAME)
    #[arg(long, value_name = "NAME", value_parser = warning, help_heading = "Messages")]
    pub disable_warning: Vec<Code>,
    /// Warn of a variable that may be read before it is written (-Wuninitialized)
    #[arg(long, help_heading = "Messages")]
    pub warn_uninitialized: bool,
    /// Fail on a warning (-Werror)
    #[arg(long, help_heading = "Messages")]
    pub warnings_as_errors: bool,
    /// How to write errors and warnings
    #[arg(long, value_name = "FORMAT", default_value = "human", help_heading = "Messages")]
    pub error_format: ErrorFormat,
    /// Show the size of the IR and the time taken after each step
    #[arg(long, help_heading = "Messages")]
    pub stats: bool,
    /// Show the IR after these steps
    #[arg(long, value_name = "STEP", value_delimiter = ',', help_heading = "Messages")]
    pub print_after: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Emit {
    Spirv,
    SpirvAsm,
    Tgsi,
    Glsl,
    Ir,
    Reflect,
    Preshader,
}

impl Emit {
    pub fn ending(self) -> &'static str {
        match self {
            Self::Spirv => "spv",
            Self::SpirvAsm => "spvasm",
            Self::Tgsi => "tgsi",
            Self::Glsl => "glsl",
            Self::Ir => "ir",
            Self::Reflect => "json",
            Self::Preshader => "preshader.spv",
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Goal {
    None,
    #[default]
    Speed,
    Size,
}

impl From<Goal> for Optimization {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::None => Self::None,
            Goal::Speed => Self::Speed,
            Goal::Size => Self::Size,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum WordFormat {
    #[default]
    Bin,
    C,
    Num,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum ErrorFormat {
    #[default]
    Human,
    Short,
    Json,
}

/// A preset, or one fix-up.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum FixUp {
    None,
    Texture,
    Window,
    ClipDepth,
    FlipY,
    FlipFragCoord,
    FlipPointCoord,
    FlipDfdy,
    BaseInstance,
}

/// A step after which there is IR to show.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Step {
    Check,
    Link,
    Optimize,
    Lower,
}

fn stage(word: &str) -> Result<Stage, String> {
    Source::stage_named(word).map_err(|error| error.diagnostics()[0].message.clone())
}

/// `NAME` or `NAME=BODY`.
pub fn definition(text: &str) -> (String, Option<String>) {
    let (name, body) = text.split_once('=').unwrap_or((text, "1"));
    (name.into(), Some(body.into()))
}

fn transformation(word: &str) -> Result<String, String> {
    let all = || Options::transformation_names().collect::<Vec<_>>().join(", ");
    Options::transformation_names().find(|name| name == word).ok_or_else(|| format!("expected some of {}", all()))
}

#[derive(Clone, PartialEq)]
pub struct ResourceList(pub Vec<(Resource, i32)>);

/// `NAME=N`, or as in glslc `NAME N NAME N`.
fn resources(text: &str) -> Result<ResourceList, String> {
    let words: Vec<_> = text.split([' ', '=']).filter(|word| !word.is_empty()).collect();
    let setting = |pair: &[&str]| {
        let resource = Resource::from_name(pair[0]).ok_or_else(|| format!("there is no limit `{}`", pair[0]))?;
        Ok((resource, pair.get(1).and_then(|value| value.parse().ok()).ok_or("expected a number after the name")?))
    };
    words.chunks(2).map(setting).collect::<Result<_, _>>().map(ResourceList)
}

pub fn spirv_version(word: &str) -> Result<(u8, u8), &'static str> {
    let minor = word.strip_prefix("spv1.").and_then(|minor| minor.parse().ok());
    minor.filter(|minor| *minor <= 6).map(|minor| (1, minor)).ok_or("expected spv1.0 to spv1.6")
}

pub fn target(word: &str) -> Result<Target, &'static str> {
    Ok(match word {
        "opengl" | "opengl4.5" => Target::OpenGl,
        "vulkan" | "vulkan1.0" => Target::Vulkan1_0,
        "vulkan1.1" => Target::Vulkan1_1,
        "vulkan1.2" => Target::Vulkan1_2,
        "vulkan1.3" => Target::Vulkan1_3,
        "vulkan1.4" => Target::Vulkan1_4,
        _ => return Err("expected opengl, or vulkan1.0 to vulkan1.4"),
    })
}

fn preshader_home(text: &str) -> Result<PreshaderHome, &'static str> {
    if text.is_empty() {
        return Ok(PreshaderHome::LooseUniforms);
    }
    let numbers = text.split_once(',').and_then(|(set, binding)| set.parse().ok().zip(binding.parse().ok()));
    numbers.map(|(set, binding)| PreshaderHome::Block { set, binding }).ok_or("expected a set, a comma and a binding")
}

fn subgroup_size(text: &str) -> Result<u32, &'static str> {
    let size = text.parse().ok().filter(|size: &u32| size.is_power_of_two() && (4..=128).contains(size));
    size.ok_or("expected a power of two from 4 to 128")
}

fn shift(text: &str) -> Result<BindingShift, &'static str> {
    let (class, numbers) = text.split_once('=').ok_or("expected a class, `=` and a number")?;
    let (base, set) = numbers.split_once(',').map_or((numbers, None), |(base, set)| (base, Some(set)));
    let number = |text: &str| text.parse().map_err(|_| "expected a number");
    let mut shift = BindingShift::new(class_named(class).ok_or("there is no such class")?, number(base)?);
    shift.set = set.map(number).transpose()?;
    Ok(shift)
}

fn warning(word: &str) -> Result<Code, String> {
    let all = || Code::ALL.iter().filter(|code| code.can_warn()).map(|code| code.name()).collect::<Vec<_>>().join(", ");
    Code::from_name(word).filter(|code| code.can_warn()).ok_or_else(|| format!("the warnings are {}", all()))
}
