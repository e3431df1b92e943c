//! Static use: which globals, and which members and instances of blocks, the code that `main` reaches mentions.

use glsl_ir::{ExprId, ExprKind, Module, VarId, visit_statements};
use hashbrown::HashSet;

#[derive(Default)]
pub(super) struct Mentions {
    variables: HashSet<VarId>,
    /// Blocks, and the positions of members.
    members: HashSet<(VarId, u32)>,
    /// Blocks, and positions among all their instances. `None` is an index that is not constant.
    instances: HashSet<(VarId, Option<u32>)>,
}

impl Mentions {
    pub fn of(module: &Module) -> Self {
        let mut mentions = Self::default();
        for function in module.callees_first() {
            visit_statements(&module[function].body, &mut |statement| {
                module
                    .visit_roots(&statement.kind, |root| module.visit_tree(root, &mut |it| mentions.note(module, it)));
            });
        }
        mentions
    }

    fn note(&mut self, module: &Module, expr: ExprId) {
        if let ExprKind::Variable(id) = module[expr].kind {
            self.variables.insert(id);
        } else if let ExprKind::Member(block, member) = module[expr].kind
            && module.types.block(module.ty(block)).is_some()
            && let Some(id) = module.root_variable(block)
        {
            self.members.insert((id, member));
            self.instances.insert((id, instance(module, block)));
        }
    }

    pub fn has(&self, variable: VarId) -> bool {
        self.variables.contains(&variable)
    }

    pub fn has_member(&self, block: VarId, member: u32) -> bool {
        self.members.contains(&(block, member))
    }

    pub fn has_instance(&self, block: VarId, instance: u32) -> bool {
        self.instances.contains(&(block, Some(instance))) || self.instances.contains(&(block, None))
    }
}

/// The position of an element in an array of any dimensions, if its indices are constant.
fn instance(module: &Module, place: ExprId) -> Option<u32> {
    let ExprKind::Element(array, index) = module[place].kind else { return Some(0) };
    let before = instance(module, array)?.checked_mul(module.types.part_count(module.ty(array))?)?;
    before.checked_add(module.as_constant(index)?.as_index()?)
}
