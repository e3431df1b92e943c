//! `NonSemantic.Shader.DebugInfo.100`: the source's files, functions, scopes, types and variables, for a debugger.
//!
//! The walk declares the locals as it passes them, and notes where each instruction comes from. The globals, scopes and
//! lines are added once it is known what is live, so that they keep nothing alive.

mod files;
mod lines;
mod scopes;
mod types;
mod variables;

use spirv::{NonsemanticShaderDebuginfo100Op as Debug, Op};

use super::code::{Code, Id, Marks, Place, Section, Slot};
use super::operand::{Operand, Operands, read_text};
use super::{SourceDebug, Writer};

const INSTRUCTION_SET: &str = "NonSemantic.Shader.DebugInfo.100";
/// The versions that a compilation unit names: of the instruction set, and of the DWARF that it follows.
const VERSION: u32 = 100;
const DWARF_VERSION: u32 = 4;

/// The specification's `DebugInfoFlags`.
mod flag {
    pub const NONE: u32 = 0;
    pub const PUBLIC: u32 = 0x3;
    pub const LOCAL: u32 = 0x4;
    pub const DEFINITION: u32 = 0x8;
    pub const FORWARD_DECLARATION: u32 = 0x10;
    pub const OPTIMIZED: u32 = 0x2000;
    pub const UNKNOWN_PHYSICAL_LAYOUT: u32 = 0x2_0000;
}

/// What has been described so far. It is empty in a module that is not for a debugger.
#[derive(Default)]
pub(super) struct Described(Option<Box<State>>);

#[derive(Default)]
struct State {
    set: Id,
    unit: Id,
    files: files::Files,
    types: types::Known,
    scopes: scopes::Scopes,
    locals: variables::Locals,
    positions: Vec<lines::Position>,
}

/// The name that an instruction of this set gives to what it describes.
pub(super) fn name_of(code: &Code, id: Id) -> Option<String> {
    let [_, op, name, ..] = *code.operands(id) else { return None };
    let is_named = op.kind == Operand::from(Debug::DebugSource).kind
        && op != Debug::DebugSourceContinued.into()
        && code[name.id()].op == Op::String;
    is_named.then(|| {
        if op == Debug::DebugSource.into() { "source".to_owned() } else { read_text(code.operands(name.id())) }
    })
}

impl<'a> Writer<'a> {
    fn source_debug(&self) -> SourceDebug<'a> {
        self.options.source_debug.expect("nothing is described unless that is asked for")
    }

    fn state(&mut self) -> &mut State {
        self.described.0.get_or_insert_default()
    }

    /// Runs before any function is written.
    pub(super) fn describe_unit(&mut self) {
        let Some(options) = self.options.source_debug else { return };
        self.require_extension("SPV_KHR_non_semantic_info", 6);
        self.code.pins_values = !options.is_optimized;
        self.state().set = self.code.import(INSTRUCTION_SET);
        let (language, source) = (self.source_language(), self.describe_files());
        self.code.state(
            Section::Sources,
            Op::Source,
            operands![language, u32::from(self.module.language.version.number)],
        );
        let operands = operands![self.uint(VERSION), self.uint(DWARF_VERSION), source, self.uint(language as u32)];
        self.state().unit = self.describe(Debug::DebugCompilationUnit, operands);
    }

    /// Runs once it is known what is live.
    pub(super) fn finish_description(&mut self) {
        self.describe_globals();
        self.keep_live_values();
        self.add_scopes_and_lines();
    }

    /// The type and the operands of an `OpExtInst`.
    fn extended(&mut self, op: Debug, arguments: &[Operand]) -> (Id, Operands) {
        let mut operands = Operands::from_slice(operands![self.state().set, op]);
        operands.extend_from_slice(arguments);
        (self.ty(glsl_ir::Type::VOID), operands)
    }

    /// The one description that is so. It is written only if it is used or kept.
    fn describe(&mut self, op: Debug, arguments: &[Operand]) -> Id {
        let (void, operands) = self.extended(op, arguments);
        self.code.global(Op::ExtInst, void, &operands)
    }

    /// A description that stands for no other, though they be alike.
    fn describe_distinct(&mut self, op: Debug, arguments: &[Operand]) -> Id {
        let (void, operands) = self.extended(op, arguments);
        self.code.define(Section::Globals, Op::ExtInst, void, &operands)
    }

    /// An instruction at the end of `place`, which is always written.
    fn annotate(&mut self, place: impl Into<Place>, op: Debug, arguments: &[Operand]) {
        let (void, operands) = self.extended(op, arguments);
        let id = self.code.define(place, Op::ExtInst, void, &operands);
        self.code.keep(id);
    }

    /// An instruction in the current block, which is written only if it is kept.
    fn annotation(&mut self, op: Debug, arguments: &[Operand]) -> Id {
        let (void, operands) = self.extended(op, arguments);
        self.code.value_in(Slot::Body, Op::ExtInst, void, Marks::empty(), &operands)
    }
}
