//! Takes inputs and programs through the library.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use glsl_opt::ir::Inputs;
use glsl_opt::{Budget, Diagnostic, Lacks, LinkOptions, Program, Shader, ShaderObject, Source};

use crate::arguments::{Emit, Step};
use crate::plan::{Action, Input, Plan};
use crate::report::{Failure, Report, harmless};
use crate::{depfile, files, run, words};

/// How many shaders go through a step together.
pub const GROUP_SIZE: usize = 16;
/// A group that has taken this long to check gets no more, so that large shaders are not in memory together.
const GROUP_TIME: Duration = Duration::from_millis(4);

struct Job<'a> {
    plan: &'a Plan,
    report: Report,
    /// When the current step began, under `--stats`.
    since: Option<Instant>,
}

/// A shader between two steps of its job.
struct Unfinished<'a> {
    input: &'a Input,
    shader: Shader,
    /// Those for `--run`.
    values: Inputs,
}

/// One input of a plan, or with `--link` all of them.
pub type Task<'a> = (&'a Plan, Option<&'a Input>);

pub fn tasks(plan: &Plan) -> impl Iterator<Item = Task<'_>> {
    let separate = if plan.arguments.link { &[][..] } else { &plan.inputs };
    separate.iter().map(Some).chain(plan.arguments.link.then_some(None)).map(move |input| (plan, input))
}

/// Gives a report for each task.
///
/// A group of shaders is checked, then optimized, and then written. The whole compiler is too much for a processor's
/// caches and branch predictor, but one step is not, and so small shaders take a sixth less time.
pub fn run_all<'a>(mut tasks: impl Iterator<Item = Task<'a>>) -> Vec<Report> {
    let (mut reports, mut group) = (Vec::new(), Vec::new());
    loop {
        let began = Instant::now();
        for (plan, input) in tasks.by_ref().take(GROUP_SIZE) {
            let mut job = Job::new(plan, input);
            let unfinished = job.attempt(|job| match input {
                Some(input) => job.check(input),
                None => job.link().map(|()| None),
            });
            group.push((job, unfinished.flatten()));
            if began.elapsed() > GROUP_TIME {
                break;
            }
        }
        if group.is_empty() {
            return reports;
        }
        for (job, unfinished) in &mut group {
            unfinished.take_if(|it| job.attempt(|job| job.optimize(it)).is_none());
        }
        for (mut job, unfinished) in group.drain(..) {
            if let Some(unfinished) = unfinished {
                job.attempt(|job| job.write(*unfinished));
            }
            reports.push(job.report);
        }
    }
}

/// An input that has been read.
pub struct Text<'a> {
    pub name: Cow<'a, str>,
    input: &'a Input,
    bytes: Arc<[u8]>,
}

impl Text<'_> {
    pub fn source(&self) -> Source<'_> {
        let (Input { path, stage, .. }, source) = (self.input, Source::new(&self.name, &self.bytes));
        let source = if files::is_standard_stream(path) { source } else { source.with_path(path) };
        stage.map_or(source, |stage| source.with_stage(stage))
    }
}

impl Input {
    pub fn read(&self, plan: &Plan) -> Result<Text<'_>, Failure> {
        let name = files::name(&self.path);
        let bytes = files::read(&plan.reader, &self.path, plan.compiler.options().limits.source_bytes);
        let bytes = bytes.map_err(|error| Failure::Usage(format!("cannot read `{name}`: {error}")))?;
        Ok(Text { name, input: self, bytes })
    }

    fn is_ir(&self) -> bool {
        self.path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ir"))
    }
}

impl<'a> Job<'a> {
    fn new(plan: &'a Plan, input: Option<&Input>) -> Self {
        let mut report = Report::default();
        if let Some(input) = input.filter(|_| plan.arguments.stats && plan.inputs.len() > 1) {
            report.stderr = format!("{}:\n", harmless(&input.path.to_string_lossy()));
        }
        Self { plan, report, since: None }
    }

    /// Runs a step, and reports its failure. In a batch, not even a panic stops the other lines.
    fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T, Failure>) -> Option<T> {
        let arguments = &self.plan.arguments;
        self.since = arguments.stats.then(Instant::now);
        let outcome = catch_unwind(AssertUnwindSafe(|| step(self)))
            .unwrap_or_else(|panic| if arguments.line.is_some() { Err(Failure::Panic) } else { resume_unwind(panic) });
        outcome.map_err(|failure| self.report.fail(failure, arguments)).ok()
    }

    /// Gives the shader, unless nothing more is to be done with it.
    fn check(&mut self, input: &'a Input) -> Result<Option<Box<Unfinished<'a>>>, Failure> {
        let Plan { compiler, action, .. } = self.plan;
        let shader = match action {
            Action::Preprocess | Action::ListDependencies => return self.preprocess(input).map(|()| None),
            _ if input.is_ir() => compiler.parse_ir(&input.read(self.plan)?.source())?,
            _ => {
                let object = compiler.check(&input.read(self.plan)?.source())?;
                self.after_check(std::slice::from_ref(&object));
                if *action == Action::Check {
                    return self.warn(object.warnings()).map(|()| None);
                }
                object.into_shader()?
            }
        };
        self.warn(shader.warnings())?;
        self.after("link", Some(Step::Link), std::slice::from_ref(&shader));
        // Names are looked up before the optimizer drops what is unused.
        let values = run::inputs(&shader, &self.plan.arguments)?;
        Ok(Some(Box::new(Unfinished { input, shader, values })))
    }

    fn optimize(&mut self, Unfinished { shader, .. }: &mut Unfinished) -> Result<(), Failure> {
        self.fix_values(|name, components| shader.set(name, components))?;
        shader.optimize();
        self.after("optimize", Some(Step::Optimize), std::slice::from_ref(shader));
        Ok(())
    }

    fn write(&mut self, Unfinished { input, mut shader, values }: Unfinished) -> Result<(), Failure> {
        if let Some(lacks) = self.watched_lowering() {
            shader = shader.lower(&lacks)?;
            self.after("lower", Some(Step::Lower), std::slice::from_ref(&shader));
        }
        let output = match self.plan.action {
            Action::Emit(emit) => self.emit(&shader, emit)?,
            Action::Run => run::outputs(&shader, &values, self.plan.arguments.group)?.into(),
            _ => return Ok(()),
        };
        self.after("write", None, &[]);
        self.deliver(input, output, shader.included_paths())
    }

    fn link(&mut self) -> Result<(), Failure> {
        let Plan { compiler, action, inputs, arguments, .. } = self.plan;
        let texts = inputs.iter().map(|input| input.read(self.plan)).collect::<Result<Vec<_>, _>>()?;
        let mut objects = Vec::new();
        for checked in compiler.check_all(&texts.iter().map(Text::source).collect::<Vec<_>>()) {
            match checked {
                Ok(object) => objects.push(object),
                Err(error) => self.report.fail(error.into(), arguments),
            }
        }
        if objects.len() < inputs.len() {
            return Ok(());
        }
        self.after_check(&objects);
        let mut options = LinkOptions::default();
        (options.separable, options.separate_feedback) = (arguments.separable, arguments.separate_feedback);
        options.transform_feedback.clone_from(&arguments.transform_feedback);
        let mut program = compiler.link(objects, &options)?;
        self.warn(program.warnings())?;
        self.after("link", Some(Step::Link), program.shaders());
        let Action::Emit(emit) = *action else { return Ok(()) };
        self.fix_values(|name, components| program.set(name, components))?;
        program.optimize();
        self.after("optimize", Some(Step::Optimize), program.shaders());
        if let Some(lacks) = self.watched_lowering() {
            program = program.lower(&lacks)?;
            self.after("lower", Some(Step::Lower), program.shaders());
        }
        let outputs = self.emit_program(&program, emit)?;
        self.after("write", None, &[]);
        self.deliver_program(outputs, emit, program.included_paths())
    }

    fn fix_values(&self, mut set: impl FnMut(&str, &str) -> Result<bool, glsl_opt::Error>) -> Result<(), Failure> {
        for assignment in &self.plan.arguments.set {
            let (name, components) = assignment.split_once('=').unwrap_or((assignment, ""));
            if !set(name, components)? {
                return Err(Failure::Usage(format!("`{name}` is no uniform, block member or specialization constant")));
            }
        }
        Ok(())
    }

    /// The name and content of each of a program's files.
    fn emit_program(&self, program: &Program, emit: Emit) -> Result<Vec<(String, Vec<u8>)>, Failure> {
        let file =
            |shader: &Shader| Ok((format!("{}.{}", shader.stage().name(), emit.ending()), self.emit(shader, emit)?));
        let stages = program.shaders().iter().filter(|_| emit != Emit::Reflect);
        let mut files = stages.map(file).collect::<Result<Vec<_>, Failure>>()?;
        if emit == Emit::Reflect || self.plan.arguments.out_dir.is_some() {
            let reflection = if emit == Emit::Tgsi { program.reflect_tgsi() } else { program.reflect() };
            files.push(("program.json".into(), reflection?.to_json().into()));
        }
        Ok(files)
    }

    fn deliver_program(
        &mut self,
        outputs: Vec<(String, Vec<u8>)>,
        emit: Emit,
        included: &[PathBuf],
    ) -> Result<(), Failure> {
        let Plan { arguments, inputs, .. } = self.plan;
        let only = arguments.output.clone().unwrap_or("-".into());
        let is_text_stream = files::is_standard_stream(&only) && !matches!(emit, Emit::Spirv | Emit::Preshader);
        if arguments.out_dir.is_none() && outputs.len() > 1 && !is_text_stream {
            return Err(Failure::Usage("the program has several stages, so it needs `--out-dir`".into()));
        }
        let path = |name: &String| arguments.out_dir.as_ref().map_or(only.clone(), |folder| folder.join(name));
        if let Some((first, _)) = outputs.first().filter(|_| arguments.depfile) {
            self.write_rule(&path(first), inputs, included)?;
        }
        outputs.into_iter().for_each(|(name, bytes)| self.report.write(&path(&name), bytes));
        Ok(())
    }

    fn preprocess(&mut self, input: &Input) -> Result<(), Failure> {
        let output = self.plan.compiler.preprocess(&input.read(self.plan)?.source())?;
        if self.plan.action == Action::Preprocess {
            self.warn(&output.warnings)?;
            return self.deliver(input, output.text.into(), &output.included_paths);
        }
        let rule = self.rule(&input.rule_target, [input], &output.included_paths)?;
        self.report.write_rule(&input.output, rule);
        Ok(())
    }

    fn emit(&self, shader: &Shader, emit: Emit) -> Result<Vec<u8>, Failure> {
        Ok(match emit {
            Emit::Spirv => words::format(&shader.to_spirv()?, &self.plan.arguments),
            Emit::Preshader => words::format(&shader.preshader_as_compute_shader()?.to_spirv()?, &self.plan.arguments),
            Emit::Glsl => shader.to_glsl()?.into(),
            Emit::Tgsi => shader.to_tgsi()?.into(),
            Emit::SpirvAsm => shader.to_spirv_assembly()?.into(),
            Emit::Ir => shader.to_ir_text().into(),
            Emit::Reflect => shader.reflect()?.to_json().into(),
        })
    }

    /// Writes an input's output, and its make rule if that is wanted.
    fn deliver(&mut self, input: &Input, output: Vec<u8>, included: &[PathBuf]) -> Result<(), Failure> {
        if self.plan.arguments.depfile {
            self.write_rule(&input.rule_target, [input], included)?;
        }
        self.report.write(&input.output, output);
        Ok(())
    }

    fn write_rule<'i>(
        &mut self,
        target: &Path,
        inputs: impl IntoIterator<Item = &'i Input>,
        included: &[PathBuf],
    ) -> Result<(), Failure> {
        let rule = self.rule(target, inputs, included)?;
        let path = self.plan.arguments.depfile_path.clone().unwrap_or_else(|| target.with_added_extension("d"));
        self.report.write_rule(&path, rule);
        Ok(())
    }

    fn rule<'i>(
        &self,
        target: &Path,
        inputs: impl IntoIterator<Item = &'i Input>,
        included: &[PathBuf],
    ) -> Result<Vec<u8>, Failure> {
        let mut prerequisites: Vec<&Path> =
            inputs.into_iter().filter_map(|input| input.prerequisite.as_deref()).collect();
        prerequisites.extend(included.iter().map(PathBuf::as_path));
        let spelled_target = self.plan.arguments.depfile_target.as_deref();
        depfile::rule(spelled_target, target, &prerequisites).map_err(Failure::Usage)
    }

    fn warn(&mut self, warnings: &[Diagnostic]) -> Result<(), Failure> {
        self.report.warn(warnings, &self.plan.arguments)
    }

    /// What to lower as a step of its own, if the user looks at it. Otherwise the writer sees to that.
    fn watched_lowering(&self) -> Option<Lacks> {
        let Plan { action, arguments, compiler, .. } = self.plan;
        let lowers = matches!(action, Action::Emit(Emit::Spirv | Emit::SpirvAsm | Emit::Tgsi));
        let is_watched = arguments.stats || arguments.print_after.contains(&Step::Lower);
        (lowers && is_watched).then(|| compiler.options().backend.lacks())
    }

    fn after_check(&mut self, objects: &[ShaderObject]) {
        self.after("check", None, &[]);
        if self.plan.arguments.print_after.contains(&Step::Check) {
            self.report.stderr.extend(objects.iter().map(|it| format!("; after check\n{}", it.to_unlinked_ir_text())));
            self.since = self.since.map(|_| Instant::now());
        }
    }

    /// Serves `--stats` and `--print-after` at the end of a step.
    fn after(&mut self, name: &str, step: Option<Step>, shaders: &[Shader]) {
        let arguments = &self.plan.arguments;
        if let Some(since) = self.since {
            let milliseconds = since.elapsed().as_secs_f64() * 1000.0;
            let size = step
                .map(|_| format!("{:8} instructions", shaders.iter().map(Shader::instruction_count).sum::<usize>()));
            let exhausted: BTreeSet<Budget> = shaders.iter().flat_map(Shader::exhausted_budgets).collect();
            let names: Vec<_> = exhausted.into_iter().map(Budget::name).collect();
            let budgets =
                if names.is_empty() { String::new() } else { format!("  budgets used up: {}", names.join(", ")) };
            self.report.stderr += &format!("{name:9}{milliseconds:9.3} ms{}{budgets}\n", size.unwrap_or_default());
        }
        if step.is_some_and(|step| arguments.print_after.contains(&step)) {
            self.report.stderr.extend(shaders.iter().map(|shader| format!("; after {name}\n{}", shader.to_ir_text())));
        }
        self.since = self.since.map(|_| Instant::now());
    }
}
