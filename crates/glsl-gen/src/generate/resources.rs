//! Memory that means more than its values: descriptors that need not be bound, types that can only be stored, and
//! variables that loops wait for.

use super::effects::Effects;
use super::grid::Grid;
use super::interface::{
    NARROW_BINDING, SIGNAL_ADDRESS_BINDING, SIGNAL_BINDING, TABLE_BINDING, buffer, declarations, members_of,
};
use super::{Generator, Role, Variable};
use crate::layout::{Layout, Packing};
use crate::number::{Class, FLOAT, HALF, INT, Number, Scalar, UINT};
use crate::outcome::Tolerance;
use crate::tape::Span;
use crate::types::Type;

const TABLES: u8 = 3;

/// Loops that end once `SIGNAL` is 1.
const WAITS: [&str; 5] = [
    "while (SIGNAL == 0u) {}",
    "do {} while (SIGNAL != 1u);",
    "for (;;) { if (SIGNAL > 0u) break; }",
    "for (uint seen = 0u; seen == 0u; seen = SIGNAL) {}",
    "while (atomicOr(SIGNAL, 0u) == 0u) {}",
];

/// The 32-bit type that a narrow one is converted to and from.
fn widened(ty: &Type) -> Type {
    let Type::Vector(scalar, width) = *ty else { unreachable!("a narrow member is a scalar or a vector") };
    Type::Vector(Scalar { bits: 32, ..scalar }, width)
}

impl Generator<'_> {
    /// An array of uniform blocks, each of which also holds an index into the array.
    pub(super) fn block_array(&mut self) {
        if !(self.program.profile.descriptor_arrays && self.tape.chance(25)) {
            return;
        }
        let layout = self.layout(&[Packing::Std140]);
        let member = Variable::new("t", self.tape.label(), self.any_type(), Role::ReadOnly);
        let next = Variable { ty: INT.into(), ..member.named("next") };
        let text = declarations(&members_of(&[member.clone(), next.clone()]));
        self.declare(format_args!(
            "layout({layout}, binding = {TABLE_BINDING}) uniform Table {{ {text}}} table[{TABLES}];"
        ));
        for index in 0..TABLES {
            let members = [&member, &next].map(|it| it.named(&format!("table[{index}].{}", it.name)));
            self.add_input_buffer(buffer(TABLE_BINDING, layout, &members_of(&members)));
            let (next, added) =
                (self.tape.below(TABLES.into()), self.program.buffers.last_mut().expect("it was added"));
            Number::new(INT, next.into()).write(&mut added.bytes[added.members[1].cells[0].1..]);
        }
        for index in ["0", "2", "table[1].next"] {
            let name = format!("table[{index}].{}", member.name);
            self.variables.push(Variable { label: self.tape.label(), name, ..member.clone() });
        }
    }

    /// The sampler of a texture function.
    pub(super) fn picture(&mut self) -> String {
        self.palette.pictures.map_or("picture".into(), |length| format!("picture[{}]", self.tape.below(length.into())))
    }

    /// A block of 8- and 16-bit members, which are converted as they are read and written.
    pub(super) fn narrow_block(&mut self) {
        if !self.palette.has_narrow_storage {
            return;
        }
        let integer = |class, bits| Scalar { class, bits };
        let scalars =
            [HALF, HALF, integer(Class::Signed, 16), integer(Class::Unsigned, 16), integer(Class::Unsigned, 8)];
        let ty = Type::Vector(self.tape.pick(&scalars), self.tape.weighted(&[(1, 3), (2, 1), (4, 1)]));
        self.narrow_members = self.list(Span::Other, 2, 4, |g| {
            let ty = if g.tape.chance(25) { g.tape.pick(&scalars).into() } else { ty.clone() };
            Variable::new("h", g.tape.label(), ty, Role::ReadOnly)
        });
        if self.narrow_members.is_empty() {
            return;
        }
        let (layout, members) = (self.layout(&[Packing::Std430]), members_of(&self.narrow_members));
        let text = declarations(&members);
        self.declare(format_args!("layout({layout}, binding = {NARROW_BINDING}) buffer Narrow {{ {text}}};"));
        self.add_input_buffer(buffer(NARROW_BINDING, layout, &members));
        let read =
            |it: &Variable| Variable { ty: widened(&it.ty), ..it.named(&format!("{}({})", widened(&it.ty), it.name)) };
        self.variables.extend(self.narrow_members.iter().map(read));
    }

    /// A store to a narrow member, or one on each side of an `if`, or a vector of two that are read.
    pub(super) fn narrow_access(&mut self, depth: u32) {
        let [member, other] = [(); 2].map(|()| self.tape.pick(&self.narrow_members));
        match self.tape.below(4) {
            0 => self.narrow_store(&member, depth),
            1 if member.ty == other.ty => {
                self.perform(Effects::write(member.bit) | Effects::read(other.bit));
                self.line(format_args!("{} = {};", member.name, other.name));
            }
            2 if member.ty == other.ty && member.ty.part_count() == 0 => {
                let (label, wide) = (self.tape.label(), widened(&member.ty));
                let ty = Type::Vector(wide.scalar().unwrap_or(FLOAT), 2);
                self.perform(Effects::read(member.bit | other.bit));
                self.observe_stored(label, &format!("{ty}({wide}({}), {wide}({}))", member.name, other.name), &ty);
            }
            _ => {
                let condition = self.condition();
                self.both_sides(&condition, |g| g.narrow_store(&member, depth.min(1)));
            }
        }
    }

    fn narrow_store(&mut self, member: &Variable, depth: u32) {
        let value = self.expression(&widened(&member.ty), depth);
        let value = self.fit(value, Grid::stored(&member.ty));
        self.perform(Effects::write(member.bit));
        self.line(format_args!("{} = {}({});", member.name, member.ty, value.text));
    }

    /// A loop that waits for a signal of its own, which is given before the shader starts.
    fn wait_for_new_signal(&mut self) -> String {
        let signal = format!("signal{}", self.tape.label());
        self.program.signals.push(signal.clone());
        if !(self.palette.has_references && self.tape.chance(50)) {
            return self.wait_for(&signal);
        }
        let qualifier = self.tape.pick(&["coherent", "volatile"]);
        format!("{{ {qualifier} Flags flags = signals; {} }}", self.wait_for(&format!("flags.{signal}")))
    }

    pub(super) fn wait_for(&mut self, signal: &str) -> String {
        // The result of a helper's atomic operation is undefined.
        let waits = &WAITS[..WAITS.len() - usize::from(self.has_helpers())];
        self.tape.pick(waits).replace("SIGNAL", signal)
    }

    /// A function that has no effect but to wait.
    pub(super) fn waiting_function(&mut self) {
        if self.palette.has_waits {
            let (name, wait) = (format!("wait{}", self.tape.label()), self.wait_for_new_signal());
            self.line(format_args!("void {name}() {{ {wait} }}"));
            self.waiters.push(name);
        }
    }

    pub(super) fn wait(&mut self) {
        let wait = match !self.waiters.is_empty() && self.tape.chance(40) {
            true => format!("{}();", self.tape.pick(&self.waiters)),
            false => self.wait_for_new_signal(),
        };
        // So its function is never called where the call may be left out.
        self.perform(Effects::write(Effects::RESULTS));
        self.line(format_args!("{wait}"));
    }

    pub(super) fn signal_block(&mut self) {
        if self.program.signals.is_empty() {
            return;
        }
        let members =
            Vec::from_iter(self.program.signals.iter().map(|name| (name.clone(), UINT.into(), Tolerance::NONE)));
        let (qualifier, text) = (self.tape.pick(&["coherent", "volatile"]), declarations(&members));
        let layout = Layout { packing: Packing::Std430, row_major: false };
        self.declare(format_args!(
            "layout({layout}, binding = {SIGNAL_BINDING}) {qualifier} buffer Signals {{ {text}}};"
        ));
        let bytes = members.iter().flat_map(|_| 1_u32.to_le_bytes()).collect();
        self.program.buffers.push(crate::Buffer { bytes, ..buffer(SIGNAL_BINDING, layout, &members) });
        if self.palette.has_references {
            self.declare(format_args!("layout({layout}, buffer_reference) buffer Flags {{ {text}}};"));
            self.declare(format_args!(
                "layout(binding = {SIGNAL_ADDRESS_BINDING}) uniform SignalAddress {{ Flags signals; }};"
            ));
            self.add_addresses(SIGNAL_ADDRESS_BINDING, &[("signals", SIGNAL_BINDING)]);
        }
    }
}
