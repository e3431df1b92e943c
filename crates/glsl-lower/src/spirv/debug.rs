//! Names, source text and lines.

use glsl_ir::Name;
use spirv::{Op, SourceLanguage};

use super::code::{Id, Section};
use super::globals::Target;
use super::listing::MAX_OPERANDS;
use super::operand::{self, Operands};
use super::{Sources, Writer};

/// The most bytes of source that one instruction holds.
pub(super) const SOURCE_CHUNK: usize = (MAX_OPERANDS - 4) * 4;

/// Nothing may come between a merge and its branch or before a phi, and a block that is only a branch may yet be dropped.
const WITHOUT_LINE: [Op; 8] = [
    Op::FunctionParameter,
    Op::Label,
    Op::Phi,
    Op::Variable,
    Op::Branch,
    Op::BranchConditional,
    Op::Switch,
    Op::FunctionEnd,
];

impl Writer<'_> {
    /// Names a part of the interface.
    pub(super) fn name(&mut self, target: Target, name: Name) {
        if !name.is_empty() {
            self.name_as(target, &self.module[name]);
        }
    }

    pub(super) fn name_as(&mut self, target: Target, name: &str) {
        if !self.options.strip {
            let op = target.opcode(Op::Name, Op::MemberName);
            self.code.attach(Section::Names, op, target.parts(), |all| operand::push_text(name, all));
        }
    }

    /// Names something that only a debugger cares about.
    #[inline]
    pub(super) fn name_local(&mut self, id: Id, name: Name) {
        if self.options.sources.is_some() {
            self.name(Target::Whole(id), name);
        }
    }

    pub(super) fn source_language(&self) -> SourceLanguage {
        if self.module.language.is_es() { SourceLanguage::ESSL } else { SourceLanguage::GLSL }
    }

    /// Runs once it is known what is live.
    pub(super) fn describe_source(&mut self) {
        if self.options.source_debug.is_some() {
            return self.finish_description();
        }
        let Some(sources) = self.options.sources else { return };
        let language = self.source_language();
        for (name, bytes) in sources.files() {
            let text = String::from_utf8_lossy(bytes);
            let mut rest = text.split('\0').next().unwrap_or_default();
            let head = operands![language, u32::from(self.module.language.version.number), self.code.string(name)];
            let (mut op, mut operands) = (Op::Source, Operands::from_slice(head));
            while op == Op::Source || !rest.is_empty() {
                let chunk;
                (chunk, rest) = rest.split_at(rest.floor_char_boundary(SOURCE_CHUNK));
                operands.extend(operand::text(chunk));
                self.code.state(Section::Sources, op, &operands);
                (op, operands) = (Op::SourceContinued, Operands::new());
            }
        }
        self.add_lines(sources);
    }

    /// Puts an `OpLine` before each instruction whose line is not that of the one before it in its place.
    fn add_lines(&mut self, sources: &dyn Sources) {
        let mut lines = vec![None; self.code.places()];
        for id in self.code.unlist(Section::Sources) {
            let instruction = self.code[id];

            let takes_line = !WITHOUT_LINE.contains(&instruction.op);
            if takes_line && instruction.place.is_in_function() && self.code.is_live(id) {
                let line = sources.line(instruction.source);
                if std::mem::replace(&mut lines[instruction.place.0 as usize], line) != line
                    && let Some((file, line)) = line
                {
                    let file = self.code.string(file);
                    self.code.state(instruction.place, Op::Line, operands![file, line, 0]);
                }
            }
            self.code.relist(id);
        }
    }
}
