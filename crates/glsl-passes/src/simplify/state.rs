//! The current SSA value of each tracked variable, with an undo log to go back to the start of a branch.

use glsl_ir::{Module, SideTable, VarId};
use smallvec::SmallVec;

use crate::graph::ValueId;

/// The variables that have changed since a checkpoint, with what they hold.
pub(super) type Changes = SmallVec<[(VarId, ValueId); 4]>;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// `None` until it is assigned.
    value: Option<ValueId>,
    /// The level that has logged its older value.
    logged_in: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    log_length: usize,
    outer_level: u32,
}

#[derive(Default)]
pub(super) struct State {
    slots: SideTable<VarId, Slot>,
    /// Each variable is dead where the walk's depth is below this.
    home_depths: SideTable<VarId, u16>,
    log: Vec<(VarId, Slot)>,
    /// A number for the stretch since the last checkpoint; 0 outside all, where nothing is logged.
    level: u32,
    levels: u32,
}

impl State {
    pub fn start(&mut self, module: &Module) {
        self.slots.truncate(0);
        self.slots.grow_like(&module.variables, Slot::default());
        self.home_depths.truncate(0);
        self.home_depths.grow_like(&module.variables, 0);
        self.log.clear();
        (self.level, self.levels) = (0, 0);
    }

    /// Begins the life of a local or parameter.
    pub fn declare(&mut self, variable: VarId, home_depth: u16) {
        self.slots[variable].value = None;
        self.home_depths[variable] = home_depth;
    }

    pub fn is_alive_at(&self, variable: VarId, depth: u16) -> bool {
        self.home_depths[variable] <= depth
    }

    #[inline]
    pub fn get(&self, variable: VarId) -> Option<ValueId> {
        self.slots[variable].value
    }

    #[inline]
    pub fn set(&mut self, variable: VarId, value: ValueId) {
        let old = std::mem::replace(&mut self.slots[variable], Slot { value: Some(value), logged_in: self.level });
        if old.logged_in != self.level && self.level != 0 {
            self.log.push((variable, old));
        }
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        self.levels += 1;
        Checkpoint { log_length: self.log.len(), outer_level: std::mem::replace(&mut self.level, self.levels) }
    }

    /// How much work [`changes`](Self::changes) takes.
    pub fn logged_since(&self, checkpoint: Checkpoint) -> usize {
        self.log.len() - checkpoint.log_length
    }

    /// Those that are alive at `depth`. A variable may be listed twice.
    pub fn changes(&self, checkpoint: Checkpoint, depth: u16) -> Changes {
        let mut changes = Changes::new();
        for &(variable, _) in &self.log[checkpoint.log_length..] {
            if self.is_alive_at(variable, depth)
                && let Some(value) = self.get(variable)
            {
                changes.push((variable, value));
            }
        }
        changes
    }

    /// Goes back to the checkpoint, and ends it.
    pub fn undo(&mut self, checkpoint: Checkpoint) {
        for (variable, slot) in self.log.drain(checkpoint.log_length..).rev() {
            self.slots[variable] = slot;
        }
        self.level = checkpoint.outer_level;
    }

    /// Goes back to the checkpoint, which stays in force.
    pub fn restart(&mut self, checkpoint: Checkpoint) {
        self.undo(checkpoint);
        self.checkpoint();
    }

    /// Ends the checkpoint, and keeps the changes.
    pub fn keep(&mut self, checkpoint: Checkpoint) {
        self.level = checkpoint.outer_level;
    }
}
