//! glslc's command line.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use glsl_opt::khronos::{self, Tool};
use glsl_opt::{BindingShift, Compiler, Optimization, Options, ResourceClass, Source, Stage};

use super::cursor::{self, Cursor};
use super::{Name, Request};
use crate::arguments::{self, Arguments, Emit};
use crate::files::{self, is_standard_stream};
use crate::plan::{Action, Input, Plan, refuse_first};

const HELP: &str = "\
glslc - Compile shaders into SPIR-V. This is glsl-opt, which takes glslc's options.

Usage: glslc [options] file...

An input file of - is standard input.

Output:      -o FILE  -c  -S  -E  -mfmt=bin|c|num  -g
Source:      -DNAME[=VALUE]  -I DIR  -std=VERSION  -x glsl  -fshader-stage=STAGE
Target:      --target-env=vulkan1.0..1.4|opengl  --target-spv=spv1.0..1.6
Optimizer:   -O  -Os  -O0  -fpreserve-bindings  -fnan-clamp  -finvert-y
Resources:   -fauto-bind-uniforms  -fauto-map-locations  -fauto-combined-image-sampler
             -f{image,sampler,texture,ubo,ssbo}-binding-base [STAGE] N
Limits:      -flimit='NAME N ...'  -flimit-file FILE  --show-limits
Make rules:  -M  -MM  -MD  -MF FILE  -MT TARGET
Messages:    -w  -Werror  --version  -h  --help
";

const BINDING_BASES: [(&str, ResourceClass); 6] = [
    ("-fimage-binding-base", ResourceClass::Image),
    ("-fsampler-binding-base", ResourceClass::Sampler),
    ("-ftexture-binding-base", ResourceClass::Texture),
    ("-fubo-binding-base", ResourceClass::UniformBlock),
    ("-fcbuffer-binding-base", ResourceClass::UniformBlock),
    ("-fssbo-binding-base", ResourceClass::BufferBlock),
];

/// `-c` puts `.spv` after these endings, and in the place of any other.
const KEPT_ENDINGS: [&str; 6] = ["vert", "tesc", "tese", "geom", "frag", "comp"];

/// How the options start that only HLSL has a use for.
const HLSL_OPTIONS: [&str; 3] = ["-fhlsl", "-fuav-binding-base", "-fresource-set-binding"];

struct Parser {
    cursor: Cursor,
    arguments: Arguments,
    options: Options,
    /// The stage of the files that follow.
    stage: Option<Stage>,
    /// Whether `-x glsl` has overruled their endings.
    is_glsl: bool,
    has_format: bool,
    files: Vec<(PathBuf, Option<Stage>)>,
    /// What to print in place of compiling.
    answer: Option<String>,
}

pub fn parse(cursor: Cursor) -> Result<Request, String> {
    let mut parser = Parser {
        cursor,
        arguments: Arguments { name: Name::Glslc, ..Arguments::default() },
        options: Tool::Shaderc.options(),
        stage: None,
        is_glsl: false,
        has_format: false,
        files: Vec::new(),
        answer: None,
    };
    while let Some(word) = parser.cursor.next() {
        if word == "-" || !word.as_encoded_bytes().starts_with(b"-") {
            parser.file(word.into())?;
        } else {
            parser.option(&word)?;
        }
    }
    parser.finish()
}

fn version() -> String {
    let ours = env!("CARGO_PKG_VERSION");
    format!(
        "shaderc v2026.3 glsl-opt-{ours}\nThis is glsl-opt {ours}, which takes the options of that glslc.\n\nTarget: SPIR-V 1.0\n"
    )
}

impl Parser {
    fn file(&mut self, path: PathBuf) -> Result<(), String> {
        if is_standard_stream(&path) && self.files.iter().any(|(other, _)| *other == path) {
            return Err("specifying standard input \"-\" as input more than once is not allowed.".into());
        }
        if !self.is_glsl {
            cursor::check_language(&path)?;
        }
        self.files.push((path, self.stage));
        Ok(())
    }

    fn option(&mut self, word: &OsStr) -> Result<(), String> {
        let Self { cursor, arguments, options, .. } = self;
        let text = &*word.to_string_lossy();
        match text {
            "-h" | "--help" => self.answer = Some(HELP.into()),
            "--version" => self.answer = Some(version()),
            "--show-limits" => {
                self.answer = Some(Tool::Shaderc.limits().map(|(name, value)| format!("{name} {value}\n")).collect());
            }
            "-c" => arguments.compile = true,
            "-S" => arguments.assemble = true,
            "-E" => arguments.preprocess = true,
            "-M" | "-MM" => arguments.dependencies = true,
            "-MD" => arguments.depfile = true,
            "-MF" => arguments.depfile_path = Some(cursor.value(text)?.into()),
            "-MT" => arguments.depfile_target = Some(cursor.value(text)?),
            "-w" => arguments.no_warnings = true,
            "-Werror" => arguments.warnings_as_errors = true,
            "-g" => options.debug_info = true,
            "-O" => options.optimization = Optimization::Speed,
            "-Os" => options.optimization = Optimization::Size,
            "-O0" => options.optimization = Optimization::None,
            "-fauto-bind-uniforms" => options.assign_bindings = true,
            "-fauto-map-locations" => options.assign_locations = true,
            "-fauto-combined-image-sampler" => options.combine_samplers = true,
            "-fpreserve-bindings" => options.preserve_bindings = true,
            "-finvert-y" => options.invert_y = true,
            "-fnan-clamp" => options.nan_clamp = true,
            _ if let Some(&(_, class)) = BINDING_BASES.iter().find(|(option, _)| *option == text) => {
                let stage = cursor.stage();
                let mut shift = BindingShift::new(class, cursor.number(text)?);
                shift.stage = stage;
                options.binding_rules.get_or_insert_default().shifts.push(shift);
            }
            _ if HLSL_OPTIONS.iter().any(|start| text.starts_with(start)) => {
                return Err(format!("'{text}' is for HLSL, which is not supported"));
            }
            _ if text.starts_with("-flimit-file") => {
                cursor::read_limits_file(&mut options.resources, &cursor.path(word, "-flimit-file")?)?;
            }
            _ if text.starts_with("-o") => arguments.output = Some(cursor.path(word, "-o")?),
            _ if text.starts_with("-I") => arguments.include.push(cursor.path(word, "-I")?),
            _ if text.starts_with("-x") => match &*cursor.path(word, "-x")?.to_string_lossy() {
                "glsl" => self.is_glsl = true,
                "hlsl" => return Err("HLSL is not supported".into()),
                other => return Err(format!("language not recognized: '{other}'")),
            },
            "-D" => return Err("argument to '-D' is missing".into()),
            _ if text.starts_with("-DGL_") => {
                return Err(format!("names beginning with 'GL_' cannot be defined: {text}"));
            }
            _ if let Some(definition) = text.strip_prefix("-D") => options.macros.push(cursor::definition(definition)),
            _ if let Some((option, value)) = text.split_once('=') => self.setting(option, value)?,
            _ => return Err(unknown(text)),
        }
        Ok(())
    }

    /// `option=value`.
    fn setting(&mut self, option: &str, value: &str) -> Result<(), String> {
        let (options, invalid) = (&mut self.options, || format!("invalid value '{value}' in '{option}={value}'"));
        match option {
            "-fshader-stage" => {
                self.stage = Some(Source::stage_named(value).map_err(|_| format!("stage not recognized: '{value}'"))?);
            }
            "-flimit" => {
                khronos::read_limits(&mut options.resources, value).map_err(|why| format!("-flimit error: {why}"))?
            }
            "-std" => {
                options.version = Some(khronos::version_and_profile(value).map(|_| value.into()).ok_or_else(invalid)?)
            }
            "--target-env" => options.target = arguments::target(value).map_err(|_| invalid())?,
            "--target-spv" => options.spirv_version = Some(arguments::spirv_version(value).map_err(|_| invalid())?),
            "-mfmt" => {
                self.arguments.word_format = clap::ValueEnum::from_str(value, false).map_err(|_| invalid())?;
                self.has_format = true;
            }
            // It lifts a limit of spirv-opt's, which this optimizer does not have.
            "-fmax-id-bound" => _ = cursor::number(value).ok_or_else(invalid)?,
            "-fentry-point" if value == "main" => {}
            "-fentry-point" => {
                self.arguments.notices.push(format!("'{option}={value}' is for HLSL; the entry point stays 'main'"))
            }
            _ => return Err(unknown(&format!("{option}={value}"))),
        }
        Ok(())
    }

    fn action(&self) -> Action {
        match self.arguments {
            Arguments { dependencies: true, .. } => Action::ListDependencies,
            Arguments { preprocess: true, .. } => Action::Preprocess,
            Arguments { assemble: true, .. } => Action::Emit(Emit::SpirvAsm),
            _ => Action::Emit(Emit::Spirv),
        }
    }

    fn vet(&self) -> Result<(), String> {
        let Arguments { compile, output, dependencies, depfile, depfile_path, depfile_target, .. } = &self.arguments;
        let (is_binary, several) = (self.action() == Action::Emit(Emit::Spirv), self.files.len() > 1);
        let (is_emitted, names_rule) =
            (matches!(self.action(), Action::Emit(_)), depfile_path.is_some() || depfile_target.is_some());
        let names_output = output.as_ref().is_some_and(|path| is_emitted || !is_standard_stream(path));
        let faults = [
            (self.files.is_empty(), "no input files"),
            (*dependencies && *depfile, "both -M (or -MM) and -MD are specified. Only one should be used at one time."),
            (
                several && is_binary && !compile,
                "linking multiple files is not supported. Use -c to compile files individually.",
            ),
            (several && names_output, "cannot specify -o when generating multiple output files"),
            (several && names_rule, "-MF and -MT take only one input file"),
            (
                names_rule && !dependencies && !depfile,
                "to generate dependencies you must specify either -M (-MM) or -MD",
            ),
            (self.has_format && !is_binary, "-mfmt is only for SPIR-V in binary form"),
        ];
        refuse_first(&faults)
    }

    fn input(&self, path: &Path, stage: Option<Stage>) -> Input {
        let (Arguments { compile, assemble, output, depfile_path, .. }, action) = (&self.arguments, self.action());
        let ending = if action == Action::Emit(Emit::SpirvAsm) { "spvasm" } else { "spv" };
        let name = Path::new(path.file_name().unwrap_or_default());
        let names_stage = name.extension().is_some_and(|it| KEPT_ENDINGS.iter().any(|kept| it == *kept));
        let own_name = if names_stage { name.with_added_extension(ending) } else { name.with_extension(ending) };
        let is_emitted = matches!(action, Action::Emit(_));
        let unnamed = match action {
            Action::Emit(_) if *compile || *assemble => own_name.clone(),
            Action::Emit(_) => "a.spv".into(),
            _ => "-".into(),
        };
        let rule_file = depfile_path.clone().filter(|_| action == Action::ListDependencies);
        Input {
            path: path.into(),
            stage,
            output: rule_file.or(output.clone()).unwrap_or(unnamed),
            rule_target: output.clone().filter(|_| is_emitted).unwrap_or(own_name),
            prerequisite: Some(if is_standard_stream(path) { "<stdin>".into() } else { path.into() }),
        }
    }

    fn finish(mut self) -> Result<Request, String> {
        match self.answer.take() {
            Some(answer) if self.files.is_empty() => return Ok(Request::Print(answer)),
            Some(_) => return Err("-h, --version and --show-limits compile nothing, and so take no file".into()),
            None => self.vet()?,
        }
        Tool::Shaderc.complete(&mut self.options);
        let inputs = self.files.iter().map(|(path, stage)| self.input(path, *stage)).collect();
        let (action, includer) = (self.action(), files::includer(&self.arguments.include));
        Ok(Request::Compile(Plan::new(self.arguments, action, inputs, Compiler::new(self.options), includer).into()))
    }
}

fn unknown(option: &str) -> String {
    format!("{}: '{option}'", if option.starts_with("--") { "unsupported option" } else { "unknown argument" })
}
