//! Divergence analysis: which values are likely to differ between the invocations of a subgroup. The others are
//! computed once for all of them, on the scalar unit of a GPU that has one.
//!
//! It is a guess that only prices code. It is optimistic about phis, which it judges without their conditions.

use glsl_ir::{BuiltInTraits, SideTable, Storage, StorageTraits};

use crate::build::Builder;
use crate::graph::{Kind, Uniformity, ValueId};

#[derive(Default)]
pub(super) struct Divergence(SideTable<ValueId, bool>);

impl Divergence {
    /// `order` has the live values, operands first.
    pub fn analyze(&mut self, build: &Builder<'_>, order: &[ValueId]) {
        build.graph.refill(&mut self.0, false);
        for &id in order {
            self.0[id] = self.judge(build, id);
        }
    }

    /// Whether a value diverges. It may have been built since the analysis, or have been dead then.
    #[inline]
    pub fn of(&mut self, build: &Builder<'_>, id: ValueId) -> bool {
        build.graph[id].uniformity == Uniformity::Varying
            && (self.0.get(id) == Some(&true) || self.judge_anew(build, id))
    }

    #[inline(never)]
    fn judge_anew(&mut self, build: &Builder<'_>, id: ValueId) -> bool {
        while self.0.len() < build.graph.values.len() {
            self.0.add(self.judge(build, self.0.next_id()));
        }
        self.judge(build, id)
    }

    #[inline(always)]
    fn judge(&self, build: &Builder<'_>, id: ValueId) -> bool {
        let (module, value) = (build.module, &build.graph[id]);
        match value.kind {
            _ if value.uniformity != Uniformity::Varying => false,
            Kind::Variable(variable) | Kind::Place(variable) => {
                let (storage, built_in) = (module[variable].storage, module[variable].decorations.built_in);
                let is_own = storage.has(StorageTraits::PER_INVOCATION) || storage == Storage::Input;
                is_own && !built_in.is_some_and(|it| it.has(BuiltInTraits::SAME_IN_SUBGROUP))
            }
            Kind::Gather(lanes) => value
                .operands
                .iter()
                .zip(lanes)
                .any(|(&source, lane)| self.0[source] && !is_flat_axis(build, source, lane)),
            Kind::Result => true,
            _ => value.operands.iter().any(|&operand| self.0[operand]),
        }
    }
}

/// Whether `source` is the position of an invocation, and the workgroup is one invocation thick along this axis.
#[inline(never)]
fn is_flat_axis(build: &Builder<'_>, source: ValueId, axis: u8) -> bool {
    let (module, axis) = (build.module, usize::from(axis));
    let Kind::Variable(variable) = build.kind(source) else { return false };
    module[variable].decorations.built_in.is_some_and(|it| it.has(BuiltInTraits::ALONG_AXES))
        && module.modes.local_size()[axis] == 1
        && module.modes.local_size_ids()[axis].is_none()
}
