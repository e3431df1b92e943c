//! Writes a random program, top to bottom, that is right by construction.
//!
//! - It is well typed, since every expression is made for a wanted type.
//! - It ends, since a loop's counter is out of its body's reach and a function calls only earlier ones.
//! - It is defined: operands are masked into their operation's domain, variables are written before they come into
//!   scope, and no full expression depends on an order of evaluation that GLSL leaves open (`effects`).
//!   Only `untrusted` makes exceptions.
//! - With exact floats, nothing rounds (`grid`).
//! - It has no data race, since each invocation has its own element of all that is written (`invocations`).
//! - What it computes shows, since most variables are stored to a buffer or an output when their scope ends (`results`).

mod access;
mod constants;
mod control;
mod cooperative;
mod dot_products;
mod effects;
mod expressions;
mod functions;
mod grid;
mod ill_typed;
mod images;
mod interface;
mod invariance;
mod invocations;
mod narrow_floats;
mod operations;
mod palette;
mod precision;
mod resources;
mod results;
mod scopes;
mod stages;
mod statements;
mod templates;
mod untrusted;
mod varyings;
mod versions;

use std::fmt::{self, Write};

use glsl_opt::{Stage, Target};

use self::effects::Effects;
use self::expressions::Expr;
use self::functions::Function;
use self::grid::Grid;
use self::ill_typed::Sabotage;
pub(crate) use self::interface::{PRESHADER_BINDING, RESULT_BINDING};
pub(crate) use self::invariance::{INVARIANT_OUTPUT, UNRELATED};
use self::narrow_floats::NarrowVariable;
use self::palette::Palette;
pub(crate) use self::stages::{LINKED_VERTICES, VERTICES};
use self::varyings::Varying;
use self::versions::Level;
use crate::outcome::Tolerance;
use crate::tape::{Entry, Source, Span, Tape};
use crate::types::Type;
use crate::{Floats, Profile, Program};

/// Makes a program, and the record of its choices. With `sabotage`, one expression is ill-typed.
pub(crate) fn generate(profile: Profile, source: Source, sabotage: Option<u64>) -> (Program, Vec<Entry>) {
    let mut generator = Generator::new(profile, source, Sabotage::default());
    generator.shaders();
    if let Some(seed) = sabotage {
        generator = Generator::new(profile, source, generator.sabotage.aim(seed));
        generator.shaders();
    }
    (generator.program, generator.tape.into_record())
}

/// What a program may do with a variable.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    ReadOnly,
    /// A read-only `int` that stays between 0 and this.
    Counter(u8),
    Mutable,
    /// A global variable of the shader's own.
    Private,
    /// In a storage buffer or shared, and so open to atomics.
    Memory,
}

#[derive(Clone)]
struct Variable {
    label: u32,
    /// The text that names it.
    name: String,
    ty: Type,
    role: Role,
    /// The grid of a read-only variable's initializer. Any other holds its type's stored grid.
    grid: Option<Grid>,
    /// The bit that stands for it, and for what it aliases, in `Effects`.
    bit: u128,
    is_read: bool,
}

impl Variable {
    fn new(prefix: &str, label: u32, ty: Type, role: Role) -> Self {
        let name = format!("{prefix}{label}");
        Variable { label, name, ty, role, grid: None, bit: Effects::bit(label), is_read: false }
    }

    /// The same variable by another text.
    fn named(&self, name: &str) -> Self {
        Variable { name: name.into(), ..self.clone() }
    }
}

/// What surrounds the statement that is being written.
#[derive(Clone, Default)]
struct Context {
    in_main: bool,
    returns: Option<Type>,
    can_break: bool,
    can_continue: bool,
    /// Whether all invocations must get to the end of the construct, so that none may return or discard.
    must_finish: bool,
    /// Whether no construct around it parts the invocations.
    is_uniform: bool,
    nesting: u32,
    /// How often the statement may run in one call of its function.
    repeats: u32,
}

struct Generator<'a> {
    tape: Tape<'a>,
    program: Program,
    palette: Palette,
    sabotage: Sabotage,
    /// The stages that are still to be written.
    later_stages: Vec<Stage>,
    /// What the stage before has written for this one, and what this one writes for the next.
    received: Vec<Varying>,
    sent: Vec<Varying>,
    /// The `vec4` outputs that take the results of a stage without buffers.
    traces: Vec<String>,
    /// The members of the block of narrow types.
    narrow_members: Vec<Variable>,
    narrow_floats: Vec<NarrowVariable>,
    /// The arrays that cooperative matrices are stored to.
    tiles: Vec<(String, Type)>,
    /// The functions that do nothing but wait.
    waiters: Vec<String>,
    /// The text after the interface.
    body: String,
    /// The members of the block of results, which grows as the program is written.
    results: Vec<(String, Type, Tolerance)>,
    variables: Vec<Variable>,
    /// The outputs and shared variables, which hold nothing until `main` writes them.
    unwritten: Vec<Variable>,
    /// The bits of what buffer references reach, if there are any.
    referenced: u128,
    functions: Vec<Function>,
    /// Expressions without side effects that are still in scope, with the variables that they read.
    recent: Vec<(Expr, Effects)>,
    context: Context,
    /// What the current full expression has done in no fixed order.
    unordered: Effects,
    /// What the innermost `measure` has seen.
    measured: Effects,
    /// How many expressions surround the one being made.
    open_expressions: u32,
    /// Whether expressions must have no side effects.
    pure: bool,
    /// Whether expressions are made of literals, for the folder to work out.
    literal: bool,
    /// Whether the current function may have returned or discarded, so that derivatives are undefined.
    diverged: bool,
    /// Whether the current function may discard.
    discards: bool,
    statements_left: u32,
    vertices_left: u32,
    /// How many statements the current function runs at most.
    cost: u32,
}

impl<'a> Generator<'a> {
    fn new(profile: Profile, source: Source<'a>, sabotage: Sabotage) -> Self {
        let mut tape = Tape::new(source);
        let (palette, later_stages) = Palette::new(profile, &mut tape);
        let program = Program {
            profile,
            target: match palette.version.level {
                Level::Modern if palette.demotion == Some("discard") => Target::Vulkan1_3,
                Level::Modern => Target::Vulkan1_1,
                _ => Target::OpenGl,
            },
            is_es: palette.version.is_es,
            source: String::new(),
            stage: later_stages[0],
            producers: Vec::new(),
            varyings: Vec::new(),
            invocations: palette.invocations,
            helper: None,
            buffers: Vec::new(),
            image: None,
            specializations: Vec::new(),
            inputs: Vec::new(),
            own_inputs: Vec::new(),
            attributes: Vec::new(),
            attachments: Vec::new(),
            signals: Vec::new(),
            certain: Vec::new(),
        };
        Generator {
            palette,
            tape,
            program,
            sabotage,
            later_stages,
            received: Vec::new(),
            sent: Vec::new(),
            traces: Vec::new(),
            narrow_members: Vec::new(),
            narrow_floats: Vec::new(),
            tiles: Vec::new(),
            waiters: Vec::new(),
            body: String::with_capacity(4096),
            results: Vec::new(),
            variables: Vec::new(),
            unwritten: Vec::new(),
            referenced: 0,
            functions: Vec::new(),
            recent: Vec::new(),
            context: Context::default(),
            unordered: Effects::default(),
            measured: Effects::default(),
            open_expressions: 0,
            pure: false,
            literal: false,
            diverged: false,
            discards: false,
            statements_left: 0,
            vertices_left: 0,
            cost: 0,
        }
    }

    fn shaders(&mut self) {
        while self.later_stages.len() > 1 {
            self.span(Span::Other, Self::shader);
            self.program.producers.push((self.program.stage, std::mem::take(&mut self.program.source)));
        }
        self.shader();
        self.program.source += self.sabotage.last_resort();
        self.program.buffers.sort_by_key(|buffer| buffer.binding);
        // A shader has only the built-in variables that it names.
        let mut inputs = std::mem::take(&mut self.program.inputs);
        inputs.retain(|(name, _)| {
            !name.starts_with("gl_") || self.program.shaders().any(|(_, text)| text.contains(name))
        });
        self.program.inputs = inputs;
    }

    /// Writes the next stage, which knows nothing of the one before but its outputs.
    fn shader(&mut self) {
        self.program.stage = self.later_stages.remove(0);
        self.received = std::mem::take(&mut self.sent);
        (self.traces, self.variables, self.unwritten, self.functions, self.recent) = Default::default();
        self.palette.structs.clear();
        self.preamble();
        self.list(Span::Other, 0, 2, Self::struct_declaration);
        self.interface();
        self.list(Span::Other, 0, 2, Self::function);
        if self.palette.has_invariance {
            self.span(Span::Other, Self::bending_function);
        }
        self.span(Span::Other, Self::main);
        self.signal_block();
        self.result_block();
        self.tile_block();
        self.program.source += &std::mem::take(&mut self.body);
    }

    /// Whether another stage follows this one.
    fn is_producer(&self) -> bool {
        !self.later_stages.is_empty()
    }

    /// Whether the stage has storage buffers. One that feeds another has none, since it may run any number of times.
    fn has_buffers(&self) -> bool {
        self.has(Level::Modern) && !self.is_producer()
    }

    fn has(&self, level: Level) -> bool {
        self.palette.version.level >= level
    }

    fn is_exact(&self) -> bool {
        self.program.profile.floats == Floats::Exact
    }

    fn span<T>(&mut self, span: Span, make: impl FnOnce(&mut Self) -> T) -> T {
        self.tape.open(span);
        let made = make(self);
        self.tape.close();
        made
    }

    /// Makes `least` to `most` things, any of which shrinking may remove.
    fn list<T>(&mut self, span: Span, least: u32, most: u32, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        self.span(Span::List, |g| (0..g.tape.length(least, most)).map(|_| g.span(span, &mut make)).collect())
    }

    /// Writes a line of the body, which ends the full expression.
    fn line(&mut self, text: fmt::Arguments) {
        self.write_line(text);
        self.unordered = Effects::default();
    }

    fn write_line(&mut self, text: fmt::Arguments) {
        let indent = 4 * self.context.nesting as usize;
        writeln!(self.body, "{:indent$}{text}", "").expect("a string takes any text");
    }

    /// Writes a line of the interface.
    fn declare(&mut self, text: fmt::Arguments) {
        writeln!(self.program.source, "{text}").expect("a string takes any text");
    }

    /// Forgets the variables, expressions and context of `make` after it.
    fn scope(&mut self, make: impl FnOnce(&mut Self)) {
        let (variables, recent, context) = (self.variables.len(), self.recent.len(), self.context.clone());
        make(self);
        self.variables.truncate(variables);
        self.recent.truncate(recent);
        self.context = context;
    }
}
