//! glslang's command line.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use glsl_opt::khronos::{self, Tool};
use glsl_opt::{
    Backend, Backing, BindingRules, BindingShift, Compiler, FileIncluder, Include, IncludedFile, Includer,
    Optimization, Options, RelaxedRules, ResourceClass, Source, Stage, Target,
};

use super::cursor::{self, Cursor};
use super::{Name, Request};
use crate::arguments::{self, Arguments, Emit, WordFormat};
use crate::plan::{Action, Input, Plan, refuse_first};
use crate::words;

/// The glslang whose options these are, after the number of its SPIR-V generator.
const VERSION: &str = "11:16.6.0";

const HELP: &str = "\
Usage: glslang [option]... [file]...

This is glsl-opt, which takes glslang's options. A file ends in .STAGE or .STAGE.glsl, or in .conf if it holds limits.

Output:     -V  -G  --client ENV  --target-env ENV  -o FILE  -x  --vn NAME  --depfile FILE  --spirv-dis  -E  -l
Source:     -DNAME[=VALUE]  -UNAME  -IDIR  -PTEXT  -S STAGE  --stdin  --glsl-version N  -d  -e NAME  --sep NAME
Optimizer:  -O  -Os  -Od  --lto  --nan-clamp  --invert-y  --discard-is-terminate
Debugging:  -g  -g0  -gV  -gVS
Resources:  --amb  --aml  --auto-sampled-textures  --rsb [STAGE] SET  --uniform-base N  -uNAME:LOCATION
            --shift-{texture,sampler,combined-sampler,image,ubo,ssbo,as}-binding [STAGE] N [SET]...
            --bindings-per-resource-type
Relaxed:    -R  --sdub NAME SET BINDING  --sacb NAME SET  --sbs NAME uniform|buffer|push_constant
Messages:   --quiet  -s  -w  --error-column  --absolute-path  --validate-io  -c  -v  -dumpversion  -h
";

/// Each class, the word for it in `--shift-WORD-binding`, and the short form of that option.
const SHIFTS: [(ResourceClass, &str, &str); 8] = [
    (ResourceClass::Texture, "texture", "--stb"),
    (ResourceClass::Sampler, "sampler", "--ssb"),
    (ResourceClass::CombinedSampler, "combined-sampler", "--scsb"),
    (ResourceClass::Image, "image", "--sib"),
    (ResourceClass::UniformBlock, "ubo", "--sub"),
    (ResourceClass::UniformBlock, "cbuffer", "--scb"),
    (ResourceClass::BufferBlock, "ssbo", "--sbb"),
    (ResourceClass::AccelerationStructure, "as", "--sab"),
];

/// Options that ask for what is so in any case: all errors, clear ones, threads where they help, any binding.
const IN_FORCE: [&str; 4] = ["-C", "-t", "--enhanced-msgs", "--relax-set-binding-limits"];

/// Options that do not change what a module computes, and what is done in their place.
const PASSED_OVER: [(&[&str], &str); 4] = [
    (&["--nsf", "--no-storage-format"], "in GLSL an image keeps the format that it declares"),
    (&["-r", "--relaxed-errors"], "errors stay errors"),
    (&["--keep-uncalled", "--ku"], "functions that are never called are left out"),
    (&["--spirv-val"], "the SPIRV-Tools validator is not built in"),
];

/// How the options start that are refused, and what they are for.
const REFUSED: [(&[&str], &str); 3] = [
    (&["--hlsl", "-fhlsl", "--flatten-uniform-array", "--fua", "--shift-uav", "--suavb"], "HLSL"),
    (&["-H", "-i", "-m", "-q", "--dump-builtin-symbols", "--reflect"], "a dump of glslang's own"),
    (&["--no-link"], "a module that is linked later"),
];

/// What the options say that is no [`Options`] of the library.
#[derive(Default, PartialEq)]
pub struct Settings {
    pub links: bool,
    /// Whether the stages must match, and are compiled as one program.
    pub is_program: bool,
    pub is_quiet: bool,
    pub is_silent: bool,
    pub disassembles: bool,
    pub shows_columns: bool,
    pub shows_absolute_paths: bool,
}

struct Parser {
    cursor: Cursor,
    arguments: Arguments,
    options: Options,
    client: Option<Target>,
    is_relaxed: bool,
    relaxed_rules: RelaxedRules,
    reads_stdin: bool,
    entry_point: Option<String>,
    source_entry_point: Option<String>,
    files: Vec<PathBuf>,
    /// What to print in place of compiling.
    answer: Option<String>,
}

pub fn parse(cursor: Cursor) -> Result<Request, String> {
    let mut parser = Parser {
        cursor,
        arguments: Arguments { name: Name::Glslang, ..Arguments::default() },
        options: Tool::Glslang.options(),
        client: None,
        is_relaxed: false,
        relaxed_rules: RelaxedRules::default(),
        reads_stdin: false,
        entry_point: None,
        source_entry_point: None,
        files: Vec::new(),
        answer: None,
    };
    parser.options.default_version = Some("100".into());
    while let Some(word) = parser.cursor.next() {
        let path = Path::new(&word);
        if word.as_encoded_bytes().starts_with(b"-") {
            parser.option(&word)?;
        } else if path.extension().is_some_and(|ending| ending == "conf") {
            cursor::read_limits_file(&mut parser.options.resources, path)?;
        } else {
            cursor::check_language(path)?;
            parser.files.push(word.into());
        }
    }
    parser.finish()
}

fn version() -> String {
    let ours = env!("CARGO_PKG_VERSION");
    format!(
        "Glslang Version: {VERSION}\nESSL Version: OpenGL ES GLSL 3.20 glsl-opt {ours}\nGLSL Version: 4.60 glsl-opt {ours}\n\
         SPIR-V Version 0x00010600, Revision 1\nGLSL.std.450 Version 100, Revision 1\n\
         GL_KHR_vulkan_glsl version 100\nARB_GL_gl_spirv version 100\n\
         This is glsl-opt {ours}, which takes the options of that glslang.\n"
    )
}

fn configuration() -> String {
    let settings = Tool::Glslang.limits().chain(khronos::FREEDOMS.map(|name| (name, 1)));
    settings.map(|(name, value)| format!("{name} {value}\n")).collect()
}

/// The class that a word such as `ubo` names.
pub fn class_named(word: &str) -> Option<ResourceClass> {
    SHIFTS.iter().find(|&&(_, long, _)| long == word).map(|&(class, ..)| class)
}

fn shifted_class(option: &str) -> Option<ResourceClass> {
    match option.strip_prefix("--shift-") {
        Some(rest) => class_named(rest.strip_suffix("-binding").or(rest.strip_suffix("-bindings"))?),
        None => SHIFTS.iter().find(|&&(.., short)| short == option).map(|&(class, ..)| class),
    }
}

impl Parser {
    fn binding_rules(&mut self) -> &mut BindingRules {
        self.options.binding_rules.get_or_insert_default()
    }

    fn option(&mut self, word: &OsStr) -> Result<(), String> {
        let written = word.to_string_lossy();
        // Only the long options may be in any case.
        let text = &*if written.starts_with("--") { written.to_lowercase() } else { written.to_string() };
        let Self { cursor, arguments, options, .. } = self;
        match text {
            "-h" | "--help" => self.answer = Some(HELP.into()),
            "-v" | "--version" => self.answer = Some(version()),
            "-dumpversion" | "-dumpfullversion" => self.answer = Some(format!("{VERSION}\n")),
            "-c" => self.answer = Some(configuration()),

            "-V" | "-V100" => self.choose_client(Target::Vulkan1_0)?,
            "-G" | "-G100" => self.choose_client(Target::OpenGl)?,
            "--client" => match &*cursor.text(text)? {
                "vulkan100" => self.choose_client(Target::Vulkan1_0)?,
                "opengl100" => self.choose_client(Target::OpenGl)?,
                _ => return Err("--client expects vulkan100 or opengl100".into()),
            },
            "--target-env" => self.environment()?,
            "-o" => arguments.output = Some(cursor.value(text)?.into()),
            "-x" => arguments.word_format = WordFormat::Num,
            "--vn" | "--variable-name" => arguments.variable_name = Some(words::variable_name(&cursor.text(text)?)?),
            "--depfile" => arguments.depfile_path = Some(cursor.value(text)?.into()),
            "--spirv-dis" => arguments.glslang.disassembles = true,
            "-E" => arguments.preprocess = true,
            "-l" => arguments.glslang.links = true,
            "--validate-io" => arguments.glslang.is_program = true,

            "-S" => arguments.stage = Some(cursor.stage().ok_or("-S expects a stage, such as vert")?),
            "--stdin" => self.reads_stdin = true,
            "--glsl-version" => options.version = Some(cursor.text(text)?),
            "-d" => options.default_version = None,
            "-e" | "--entry-point" => self.entry_point = Some(cursor.text(text)?),
            "--sep" | "--source-entrypoint" => self.source_entry_point = Some(cursor.text(text)?),
            "-D" => return Err("-D alone is for HLSL, which is not supported".into()),
            "--d" | "--define-macro" => options.macros.push(cursor::definition(&cursor.text(text)?)),
            "--u" | "--undef-macro" => options.macros.push((cursor.text(text)?, None)),
            "--p" | "--preamble-text" => options.preamble += &(cursor.text(text)? + "\n"),

            "-O" => options.optimization = Optimization::Speed,
            "-Os" => options.optimization = Optimization::Size,
            "-Od" => options.optimization = Optimization::None,
            "--lto" => (arguments.glslang.is_program, options.optimization) = (true, Optimization::Speed),
            "--nan-clamp" => options.nan_clamp = true,
            "--invert-y" | "--iy" => options.invert_y = true,
            "--discard-is-terminate" => options.discard_is_terminate = true,
            "-g" => options.debug_info = true,
            "-g0" => options.strip = true,
            "-gV" => options.source_debug_info = true,
            "-gVS" => (options.source_debug_info, options.debug_info) = (true, true),

            "--amb" | "--auto-map-binding" | "--auto-map-bindings" => options.assign_bindings = true,
            "--aml" | "--auto-map-locations" => options.assign_locations = true,
            "--auto-sampled-textures" => options.combine_samplers = true,

            "--bindings-per-resource-type" => self.binding_rules().by_class = true,
            "--uniform-base" => self.binding_rules().first_uniform_location = cursor.number(text)?,
            "--rsb" | "--resource-set-binding" | "--resource-set-bindings" => {
                let stage = cursor.stage();
                let set = cursor
                    .next_if(cursor::number)
                    .ok_or("binding registers by name is for HLSL, which is not supported")?;
                self.binding_rules().default_sets.push((stage, set));
            }
            _ if let Some(class) = shifted_class(text) => self.shift(class, text)?,

            "-R" => self.is_relaxed = true,
            "--sdub" | "--set-default-uniform-block" => {
                self.relaxed_rules.block_name = cursor.text(text)?;
                self.relaxed_rules.block_place = Some((cursor.number(text)?, cursor.number(text)?));
            }
            "--sacb" | "--set-atomic-counter-block" => {
                self.relaxed_rules.counter_name = cursor.text(text)?;
                self.relaxed_rules.counter_set = Some(cursor.number(text)?);
            }
            "--sbs" | "--set-block-backing" | "--set-block-storage" => {
                let name = cursor.text(text)?;
                let backing = match &*cursor.text(text)? {
                    "uniform" => Backing::Uniform,
                    "buffer" => Backing::Buffer,
                    "push_constant" => Backing::PushConstant,
                    _ => return Err(format!("{text} expects uniform, buffer or push_constant")),
                };
                self.relaxed_rules.backings.push((name, backing));
            }

            "--quiet" => arguments.glslang.is_quiet = true,
            "-s" => arguments.glslang.is_silent = true,
            "-w" | "--suppress-warnings" => arguments.no_warnings = true,
            "--error-column" => arguments.glslang.shows_columns = true,
            "--absolute-path" => arguments.glslang.shows_absolute_paths = true,

            _ if IN_FORCE.contains(&text) => {}
            _ if let Some((_, instead)) = PASSED_OVER.iter().find(|(all, _)| all.contains(&text)) => {
                arguments.notices.push(format!("{text} has no effect: {instead}"));
            }
            _ if let Some((_, what)) = REFUSED.iter().find(|(all, _)| all.iter().any(|it| text.starts_with(it))) => {
                return Err(format!("{text} is for {what}, which is not supported"));
            }
            _ if text.starts_with("-I") => arguments.include.push(cursor.path(word, "-I")?),
            _ if let Some(definition) = text.strip_prefix("-D") => options.macros.push(cursor::definition(definition)),
            _ if let Some(name) = text.strip_prefix("-U") => options.macros.push((name.into(), None)),
            _ if let Some(line) = text.strip_prefix("-P") => options.preamble += &format!("{line}\n"),
            _ if let Some((name, location)) = text.strip_prefix("-u").and_then(|rest| rest.split_once(':')) => {
                let location = cursor::number(location).ok_or("-u expects a name, a colon and a location")?;
                self.binding_rules().uniform_locations.push((name.into(), location));
            }
            _ => return Err(format!("{written}: unrecognized command-line option")),
        }
        Ok(())
    }

    /// `-V` and `-G` leave a version that `--target-env` has chosen.
    fn choose_client(&mut self, target: Target) -> Result<(), String> {
        let earlier = *self.client.get_or_insert(target);
        let agree = (earlier == Target::OpenGl) == (target == Target::OpenGl);
        if agree { Ok(()) } else { Err("the client is either Vulkan (-V) or OpenGL (-G)".into()) }
    }

    fn environment(&mut self) -> Result<(), String> {
        let name = self.cursor.text("--target-env")?;
        let invalid = |_| format!("--target-env expects vulkan1.0 to 1.4, opengl or spirv1.0 to 1.6, not {name}");
        if let Some(version) = name.strip_prefix("spirv") {
            self.options.spirv_version = Some(arguments::spirv_version(&format!("spv{version}")).map_err(invalid)?);
        } else {
            let target = arguments::target(&name).map_err(invalid)?;
            self.choose_client(target)?;
            self.client = Some(target);
        }
        Ok(())
    }

    /// After an optional stage comes one number, or pairs of a number and the set that it is for.
    fn shift(&mut self, class: ResourceClass, option: &str) -> Result<(), String> {
        let stage = self.cursor.stage();
        let mut base = Some(self.cursor.number(option)?);
        while let Some(number) = base {
            let mut shift = BindingShift::new(class, number);
            (shift.stage, shift.set) = (stage, self.cursor.next_if(cursor::number));
            base = shift.set.and_then(|_| self.cursor.next_if(cursor::number));
            self.binding_rules().shifts.push(shift);
        }
        Ok(())
    }

    fn vet(&self) -> Result<(), String> {
        let Arguments { output, preprocess, stage, glslang, depfile_path, variable_name, .. } = &self.arguments;
        let writes = self.client.is_some();
        let needs_binary =
            output.is_some() || depfile_path.is_some() || variable_name.is_some() || glslang.disassembles;
        let faults = [
            (self.files.is_empty() && !self.reads_stdin, "no input files"),
            (self.reads_stdin && stage.is_none(), "must provide -S when --stdin is given"),
            (self.reads_stdin && !self.files.is_empty(), "--stdin takes the place of all files"),
            (*preprocess && (writes || glslang.links), "can't use -E when linking is selected"),
            (
                !writes && (needs_binary || self.arguments.word_format != WordFormat::Bin),
                "no binary generation requested (e.g., -V)",
            ),
            (
                !writes && self.options.spirv_version.is_some(),
                "To generate SPIR-V, also specify client semantics. See -G and -V.",
            ),
            (self.is_relaxed && self.client.is_none_or(|it| it == Target::OpenGl), "-R is only for Vulkan (-V)"),
            (
                !self.is_relaxed && self.relaxed_rules != RelaxedRules::default(),
                "the options for default blocks need -R",
            ),
        ];
        refuse_first(&faults)
    }

    fn input(&self, path: &Path) -> Result<Input, String> {
        let name = if path.extension().is_some_and(|it| it == "glsl") { path.with_extension("") } else { path.into() };
        let by_ending = name.extension().and_then(|ending| Source::stage_named(ending.to_str()?).ok());
        let unknown =
            || format!("{}: the stage is not known; end the name in .vert or the like, or give -S", path.display());
        let stage: Stage = self.arguments.stage.or(by_ending).ok_or_else(unknown)?;
        let output = self.arguments.output.clone().unwrap_or_else(|| format!("{}.spv", stage.name()).into());
        let prerequisite = (!self.reads_stdin).then(|| path.into());
        Ok(Input { path: path.into(), stage: Some(stage), rule_target: output.clone(), output, prerequisite })
    }

    fn finish(mut self) -> Result<Request, String> {
        match self.answer.take() {
            Some(answer) if self.files.is_empty() && !self.reads_stdin => return Ok(Request::Print(answer)),
            Some(_) => return Err("-h, -v and -c compile nothing, and so take no file".into()),
            None => self.vet()?,
        }
        self.files.extend(self.reads_stdin.then(|| "-".into()));
        let inputs = self.files.iter().map(|path| self.input(path)).collect::<Result<_, _>>()?;
        let Self { mut arguments, mut options, client, .. } = self;
        match (self.source_entry_point, self.entry_point) {
            (Some(source), name) => {
                options.entry_point = name;
                if source != "main" {
                    options.define(source, "main");
                }
            }
            (None, Some(name)) if name != "main" => {
                arguments.notices.push("-e has no effect without --source-entrypoint".into())
            }
            (None, _) => {}
        }
        // The stages share the block of their loose uniforms.
        arguments.glslang.is_program |= self.is_relaxed;
        arguments.glslang.links |= client.is_some();
        options.relaxed_rules = self.is_relaxed.then_some(self.relaxed_rules);
        options.target = client.unwrap_or(Target::Detect);
        // Without a client `VULKAN` is not defined, which only OpenGL's rules say of a shader that is not checked.
        if arguments.preprocess {
            options.target = Target::OpenGl;
        }
        options.backend = if client.is_some() { Backend::Spirv } else { Backend::Glsl };
        Tool::Glslang.complete(&mut options);
        let action = match client {
            Some(_) => Action::Emit(Emit::Spirv),
            None if arguments.preprocess => Action::Preprocess,
            None => Action::Check,
        };
        let includer = StackIncluder { folders: arguments.include.clone(), includers: Mutex::default() };
        Ok(Request::Compile(Plan::new(arguments, action, inputs, Compiler::new(options), includer).into()))
    }
}

/// Looks beside the including file, then beside each file that led to it, and then in the folders of `-I`.
struct StackIncluder {
    folders: Vec<PathBuf>,
    /// The folders to look in for each file that has been included, innermost first.
    includers: Mutex<HashMap<String, Vec<PathBuf>>>,
}

impl Includer for StackIncluder {
    fn include(&self, mut include: Include) -> Result<IncludedFile, String> {
        let mut includers = self.includers.lock().unwrap_or_else(PoisonError::into_inner);
        let beside = Path::new(include.from).parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut stack = vec![beside.unwrap_or(Path::new(".")).to_owned()];
        stack.extend(includers.get(include.from).into_iter().flatten().cloned());
        let local = stack.iter().filter(|_| !include.is_system);
        let files = FileIncluder::new(local.chain(&self.folders));
        include.is_system = true;
        let file = files.include(include)?;
        includers.extend(file.path().map(|path| (path.to_string_lossy().into(), stack)));
        Ok(file)
    }
}
