//! The mistakes of an [untrusted](crate::Profile::untrusted) program: what it leaves unset, and its stray indices.

use super::Generator;

/// Globals that are added to indices. They are no constants, with which the compiler would refuse the index.
const STRAY_OFFSETS: [(&str, i32); 4] = [("above", 2), ("below", -2), ("far_above", 1000), ("far_below", -1000)];

impl Generator<'_> {
    /// Whether to make a mistake here.
    pub(super) fn is_careless(&mut self) -> bool {
        self.program.profile.untrusted && self.tape.chance(35)
    }

    pub(super) fn declare_stray_offsets(&mut self) {
        if self.program.profile.untrusted {
            STRAY_OFFSETS.iter().for_each(|(name, value)| self.declare(format_args!("int {name} = {value};")));
        }
    }

    /// Stands in for an assignment. The linker wants to see one for each output that is read.
    pub(super) fn leave_unset(&mut self, target: &str, value: &str) {
        let guard = if self.is_producer() { "if (above < 0)" } else { "//" };
        self.line(format_args!("{guard} {target} = {value};"));
    }

    /// `index`, or one that may be out of range.
    pub(super) fn maybe_astray(&mut self, index: String) -> String {
        if self.literal || !self.is_careless() {
            return index;
        }
        let (offset, _) = self.tape.pick(&STRAY_OFFSETS);
        if index.ends_with('u') { format!("({index}) + uint({offset})") } else { format!("({index}) + {offset}") }
    }

    /// Ends a function with a `return` that may not run.
    pub(super) fn unsure_return(&mut self) {
        let condition = self.condition();
        self.line(format_args!("if ({condition}) {{"));
        self.indented(Self::return_statement);
        self.line(format_args!("}}"));
    }
}
