//! The checker: one pass over the syntax tree that resolves names and types, enforces the dialect's rules and builds
//! the IR.
//!
//! A mistake is reported where it is found, and then travels up as [`Reported`] to the nearest statement or
//! declarator. A name whose declaration failed is bound to poison, so that its uses fail in silence.

#[macro_use]
mod report;

mod advice;
mod api;
mod attribute;
mod debug;
mod declare;
mod emit;
mod expr;
mod identifier;
mod require;
mod scope;
mod stmt;
mod switch;
mod uninitialized;
mod webgl;
mod workspace;
mod write_only;
mod yuv;

use declare::{Defaults, Functions, Precisions, Shape};
pub(crate) use expr::is_specialized;
use glsl_dialect::{Api, ExtensionSet, feature};
use glsl_ir::{
    Block, ExprId, Function, FunctionId, Id, Language, Mode, ModeValue, Module, Qualifiers, Stage, Type, VarId,
};
use glsl_syntax::ast::{self, Ast, Item};
use glsl_syntax::{Code, Diagnostic, Span, Symbol, TranslationUnit};
use hashbrown::HashMap;
use identifier::Identifier;
use report::{Checked, Reported};
use scope::Scopes;
use stmt::Flow;
pub use workspace::Workspace;
use write_only::WriteOnly;

use crate::builtins::Environment;
use crate::unit::{Subroutines, recursive_function, refresh_types};
use crate::{Compiled, Global, Options, Unit, Usage};

/// [`Workspace::compile`], for one shader alone.
pub fn compile(source: &TranslationUnit, stage: Stage, options: &Options) -> Compiled {
    Workspace::default().compile(source, stage, options)
}

/// Most shaders name no more built-in variables than this.
const USUAL_BUILT_INS: usize = 4;
/// A small shader seldom has more constants than this.
const USUAL_CONSTANTS: usize = 28;

struct Checker<'a> {
    source: &'a TranslationUnit,
    ast: &'a Ast,
    /// Its language is that of the statement being checked.
    env: Environment<'a>,
    options: &'a Options,
    diagnostics: Vec<Diagnostic>,
    module: Module,

    scopes: Scopes,
    functions: Functions,
    precisions: Precisions,
    defaults: Defaults,
    /// By symbol.
    identifiers: Vec<Identifier>,
    /// Those of the shader's own structs, if there is a context to ask.
    struct_shapes: HashMap<glsl_ir::StructId, Shape>,

    /// The statements of all open blocks, outermost first. The global initializers lie at the bottom.
    block: Block,
    /// The binary operators whose left operands are being checked, outermost first.
    operators: Vec<ast::ExprId>,
    /// Runs the global initializers: `main`, if the shader defines it.
    startup: FunctionId,
    /// The function being built, which outside all functions is `startup`.
    function: FunctionId,
    flow: Flow,
    /// Those of the loops around the statement, where loops must have one.
    loop_counters: Vec<webgl::Counter>,
    /// The source of the statements being built.
    span: glsl_ir::Span,
    /// Counts the statements that may change what an expression built before them computes.
    effects: u32,
    /// What is left for copying and comparing aggregates, which a short source can make very large.
    fuel: u32,

    usage: Vec<Usage>,
    member_usage: HashMap<(VarId, u32), Usage>,
    constants: Vec<Global>,
    subroutines: Subroutines,
    /// Whether an array got its size after it may have been used.
    has_stale_types: bool,
    write_only: WriteOnly,
    /// Where the source names the variable of each node, if unset variables are looked for.
    mentions: HashMap<ExprId, Span>,
    /// How many of the two calls around a critical section have come.
    interlock_calls: usize,
    /// The specialization constants that are computed for parameters of types, by the nodes of their values.
    common_spec_constants: HashMap<Vec<String>, VarId>,
    /// The first derivative in a stage that has them only if it declares how its invocations form quads.
    needs_quads: Option<Span>,
    /// The first mention of `gl_LastFragData`.
    last_frag_data: Option<Span>,
    /// What stands for `yuvCscStandardEXT`, once the source has needed it.
    yuv_standard: Option<Type>,
}

impl<'a> Checker<'a> {
    fn new(source: &'a TranslationUnit, stage: Stage, options: &'a Options, workspace: Workspace) -> Self {
        let Workspace { mut scopes, mut functions, mut identifiers, block, operators } = workspace;
        scopes.start(source.names.len());
        functions.start(source);
        identifiers.resize(source.names.len(), Identifier::default());
        let language = source.directives.language;
        let mut module = Module::new(stage);
        module.language = Language { extensions: ExtensionSet::EMPTY, ..language };
        for extension in &source.directives.requested {
            module.request_extension(extension.name());
        }
        module.debug = options.debug_info.then(Box::default);
        // The optimizer appends its own expressions, which are about as many.
        module.exprs.reserve(2 * source.ast.expr_count());
        module.constants.reserve(USUAL_CONSTANTS.max(source.ast.expr_count() / 8));
        module.variables.reserve(source.names.len());
        module.reserve_names_and_lists(source.names.len() * 12, source.ast.expr_count() / 2);
        let definitions = source.ast.items.iter().filter(|item| matches!(item, Item::Function(..))).count();
        module.functions.reserve(definitions + 1);
        module.globals.reserve(source.ast.items.len() - definitions + USUAL_BUILT_INS);
        let startup = module.functions.add(Function::new(glsl_ir::Name::default(), Type::VOID));
        Self {
            source,
            ast: &source.ast,
            env: Environment { language, stage, limits: &options.limits },
            options,
            diagnostics: Vec::new(),
            module,
            scopes,
            functions,
            precisions: Precisions::new(language, stage),
            defaults: Defaults::new(language.api, source.directives.context),
            identifiers,
            struct_shapes: HashMap::new(),
            block,
            operators,
            startup,
            function: startup,
            flow: Flow::default(),
            loop_counters: Vec::new(),
            span: glsl_ir::Span::default(),
            effects: 0,
            fuel: expr::FUEL,
            usage: Vec::new(),
            member_usage: HashMap::new(),
            constants: Vec::new(),
            subroutines: Subroutines::default(),
            has_stale_types: false,
            write_only: WriteOnly::default(),
            mentions: HashMap::new(),
            interlock_calls: 0,
            common_spec_constants: HashMap::new(),
            needs_quads: None,
            last_frag_data: None,
            yuv_standard: None,
        }
    }

    fn check_directives(&mut self) -> Checked {
        let directives = &self.source.directives;
        if let Some(span) = directives.invariant_all
            && self.env.stage == Stage::Fragment
            && !self.has(&feature::INVARIANT_ALL_FRAGMENT)
        {
            bail!(self, span, "`#pragma STDGL invariant(all)` is not allowed in a fragment shader");
        }
        if let Some(span) = directives.vulkan_memory_model {
            ensure!(self, self.is_vulkan(), span, "`#pragma use_vulkan_memory_model` is only for Vulkan GLSL");
            self.module.modes.set(Mode::VulkanMemoryModel, ModeValue::On);
        }
        if directives.storage_buffer.is_some() && self.is_vulkan() {
            self.module.modes.set(Mode::StorageBufferClass, ModeValue::On);
        }
        // Mesa lets it pass. It cannot declare its layout, so it links only beside a shader that has a version.
        if self.env.stage == Stage::Geometry && directives.version_span.is_none() && !self.has(&feature::GEOMETRY) {
            self.warn(Code::MissingVersion, Span::NONE, "a geometry shader should start with `#version 150` or later");
            return Ok(());
        }
        let (stage, span) = (self.env.stage.feature(), directives.version_span.unwrap_or(Span::NONE));
        // Likewise one that only defines functions, beside a shader that enables the stage and declares its layout.
        if !self.has(stage)
            && matches!(self.env.stage, Stage::Geometry | Stage::TessControl | Stage::TessEvaluation)
            && !self.is_vulkan()
            && self.context().is_none()
            && self.ast.items.iter().all(|item| matches!(item, Item::Function(..)))
            && !self.ast.items.is_empty()
        {
            let lack = stage.availability.explain(&self.env.language).as_rule();
            self.warn(Code::MissingVersion, span, &format!("{} {lack}", stage.what));
            return Ok(());
        }
        self.require(stage, span)
    }

    fn items(&mut self) {
        for &item in &self.ast.items {
            match item {
                _ if self.has_given_up() => break,
                Item::Declaration(declaration) => {
                    self.move_to(self.ast[declaration].span);
                    self.declaration(declaration);
                }
                Item::Function(prototype, body, span) => {
                    self.move_to(self.ast[prototype].name.span);
                    self.function_definition(&self.ast[prototype], &self.ast[body], span);
                }
            }
        }
    }

    /// Gives the outcome, and its tables back to `workspace`.
    fn finish(mut self, workspace: &mut Workspace) -> Compiled {
        self.check_whole_shader();
        let is_meant_for_vulkan = self.is_meant_for_vulkan();
        let is_valid = !self.diagnostics.iter().any(Diagnostic::is_error);
        let needs_call = !self.block.is_empty() && !self.functions.defines_main;
        if is_valid {
            self.complete_module();
        }
        let Self { scopes, functions, identifiers, block, operators, .. } = self;
        *workspace = Workspace { scopes, functions, identifiers, block, operators };
        if !is_valid {
            return Compiled { unit: None, diagnostics: self.diagnostics, is_meant_for_vulkan };
        }
        let unit = Unit {
            module: self.module,
            language: self.source.directives.language,
            context: self.source.directives.context,
            constants: self.constants,
            subroutines: self.subroutines,
            startup: needs_call.then_some(self.startup),
            usage: self.usage.into_iter().collect(),
            member_usage: self.member_usage,
            invariant_all: self.source.directives.invariant_all.is_some(),
        };
        Compiled { unit: Some(unit), diagnostics: self.diagnostics, is_meant_for_vulkan }
    }

    fn check_whole_shader(&mut self) {
        self.finish_interface();
        self.finish_workgroup().ok();
        self.finish_payloads().ok();
        if self.has_stale_types {
            self.size_local_arrays().ok();
        }
        if self.functions.may_recurse
            && let Some(function) = recursive_function(&self.module)
        {
            let (name, span) = (self.name_of(self.module[function].name), source_span(self.module[function].span));
            error!(self, span, "`{name}` calls itself, directly or not, and GLSL has no recursion");
        }
    }

    /// The last warnings and changes, for a shader without errors.
    fn complete_module(&mut self) {
        if self.is_vulkan() && !self.options.assigns_bindings {
            self.warn_of_missing_bindings();
        }
        if self.options.warns_of_uninitialized {
            self.warn_of_uninitialized();
        }
        self.mark_used_sample_inputs();
        self.allow_indirect_reads();
        if !self.block.is_empty() {
            self.module.functions[self.startup].body.splice(..0, self.block.drain(..));
        }
        if self.has_stale_types {
            refresh_types(&mut self.module);
        }
        self.module.entry = self.functions.defines_main.then_some(self.startup);
    }

    /// Marks the `sample` inputs that the source uses, if only in dead code, since that makes it run for each sample.
    fn mark_used_sample_inputs(&mut self) {
        for at in 0..self.module.globals.len() {
            let id = self.module.globals[at];
            if !self.module.is_per_sample_input(id) || self.module[id].decorations.built_in.is_some() {
                continue;
            }
            let is_used = match self.module.types.block(self.module[id].ty) {
                Some(block) => block.members.iter().zip(0u32..).any(|(member, index)| {
                    member.decorations.is_per_sample()
                        && self.member_usage.get(&(id, index)).is_some_and(|usage| usage.is_used)
                }),
                None => self.usage(id).is_used,
            };
            self.module.variables[id].decorations.qualifiers.set(Qualifiers::STATICALLY_USED, is_used);
        }
    }

    /// Starts on a declaration or statement.
    fn move_to(&mut self, span: Span) {
        (self.span, self.write_only.is_mentioned) = (ir_span(span), false);
        self.env.language = self.source.directives.language_at(span);
    }

    fn text(&self, symbol: Symbol) -> &'a str {
        &self.source.names[symbol]
    }

    fn span_of(&self, expr: ast::ExprId) -> Span {
        self.ast[expr].span
    }

    fn is_es(&self) -> bool {
        self.env.language.version.is_es()
    }

    fn is_vulkan(&self) -> bool {
        self.env.language.api == Api::Vulkan
    }

    fn usage(&self, variable: VarId) -> Usage {
        self.usage.get(variable.index()).copied().unwrap_or_default()
    }

    #[inline]
    fn usage_mut(&mut self, variable: VarId) -> &mut Usage {
        if variable.index() >= self.usage.len() {
            self.grow_usage();
        }
        &mut self.usage[variable.index()]
    }

    #[cold]
    fn grow_usage(&mut self) {
        self.usage.resize(2 * self.module.variables.len() + 32, Usage::default());
    }
}

fn ir_span(span: Span) -> glsl_ir::Span {
    glsl_ir::Span::new(span.start, span.end)
}

fn source_span(span: glsl_ir::Span) -> Span {
    Span::new(span.start, span.end)
}
