//! Moves `nonuniformEXT` to where it matters: the index of an array of resources.
//!
//! A shader may say it of a value, a variable, a member, a parameter, a result or the resource itself. This is a taint
//! analysis that ignores control flow, and follows such values through locals, private variables and calls. The
//! optimizer and the writers then only keep the flag of each index, so they agree on which accesses are non-uniform.

use glsl_ir::{ExprId, ExprKind, Flags, FunctionId, Module, StmtKind, Storage, StructId, VarId, visit_statements};
use hashbrown::{HashMap, HashSet};

/// What a value can come from or go to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    /// The qualifier itself.
    Source,
    Variable(VarId),
    /// This member of every struct of the type.
    Member(StructId, u32),
    Result(FunctionId),
    /// The index of an array of resources.
    Index(ExprId),
}

/// Flags the index of each access to an array of resources that is non-uniform.
pub fn mark_nonuniform_indices(module: &mut Module) {
    let has_resource_array = module.globals.iter().any(|&id| module.types.is_resource_array(module[id].ty));
    if !has_resource_array || !mentions_nonuniform(module) {
        return;
    }
    let mut flows = Flows { module, edges: HashMap::new() };
    for (id, function) in module.functions.iter() {
        visit_statements(&function.body, &mut |statement| flows.add_statement(id, &statement.kind));
    }
    for index in flows.indices_reached() {
        if module.as_constant(index).is_none() {
            module.exprs[index].flags |= Flags::NONUNIFORM;
        }
    }
}

fn mentions_nonuniform(module: &Module) -> bool {
    let members = module.types.struct_ids().flat_map(|id| &module.types[id].members);
    let mut flags = (module.exprs.iter().map(|(_, expr)| expr.flags))
        .chain(module.variables.iter().map(|(_, variable)| variable.decorations.flags))
        .chain(module.functions.iter().map(|(_, function)| function.result_flags))
        .chain(members.map(|member| member.decorations.flags));
    flags.any(|flags| flags.contains(Flags::NONUNIFORM))
}

struct Flows<'a> {
    module: &'a Module,
    /// Where the value of each node goes.
    edges: HashMap<Node, Vec<Node>>,
}

impl Flows<'_> {
    fn add(&mut self, from: Node, to: Node) {
        self.edges.entry(from).or_default().push(to);
    }

    fn add_statement(&mut self, owner: FunctionId, statement: &StmtKind) {
        let module = self.module;
        module.visit_roots(statement, |root| self.add_resources(root));
        match *statement {
            StmtKind::Assign { target, value, .. } => self.add_value(value, self.holder(target)),
            StmtKind::Return(Some(value)) => self.add_value(value, Some(Node::Result(owner))),
            StmtKind::Call { function, arguments, result } => {
                for (&parameter, &argument) in module[function].parameters.iter().zip(&module[arguments]) {
                    self.add_argument(parameter, argument);
                }
                if let Some(result) = result {
                    let is_declared = module[function].result_flags.contains(Flags::NONUNIFORM);
                    self.add(if is_declared { Node::Source } else { Node::Result(function) }, Node::Variable(result));
                }
            }
            // An intrinsic passes nothing on: a broadcast is how a shader makes an index uniform again.
            _ => {}
        }
    }

    fn add_argument(&mut self, parameter: VarId, argument: ExprId) {
        let (declared, node) = (&self.module[parameter], Node::Variable(parameter));
        if declared.storage != Storage::OutParameter {
            self.add_value(argument, Some(node));
        }
        if declared.storage != Storage::InParameter
            && let Some(holder) = self.holder(argument)
        {
            self.add(if declared.decorations.flags.contains(Flags::NONUNIFORM) { Node::Source } else { node }, holder);
        }
    }

    /// What a store to `place` changes. Memory that is not the invocation's own is not followed.
    fn holder(&self, mut place: ExprId) -> Option<Node> {
        let module = self.module;
        let root = module.root_variable(place)?;
        if !module[root].storage.is_local() && module[root].storage != Storage::Private {
            return None;
        }
        while let ExprKind::Element(base, _) = module[place].kind {
            place = base;
        }
        Some(self.member(place).unwrap_or(Node::Variable(root)))
    }

    fn member(&self, expr: ExprId) -> Option<Node> {
        let ExprKind::Member(base, index) = self.module[expr].kind else { return None };
        Some(Node::Member(self.module.ty(base).as_struct()?, index))
    }

    /// Adds the edges from all that `value` is computed from.
    fn add_value(&mut self, value: ExprId, to: Option<Node>) {
        let Some(to) = to else { return };
        let module = self.module;
        module.visit_tree(value, &mut |expr| {
            let mut flags = module[expr].flags;
            match module[expr].kind {
                ExprKind::Variable(variable) => {
                    flags |= module[variable].decorations.flags;
                    self.add(Node::Variable(variable), to);
                }
                ExprKind::Member(base, index) => {
                    flags |= module.types.members(module.ty(base))[index as usize].decorations.flags;
                    self.member(expr).into_iter().for_each(|member| self.add(member, to));
                }
                _ => {}
            }
            if flags.contains(Flags::NONUNIFORM) {
                self.add(Node::Source, to);
            }
        });
    }

    /// Adds the edges to the index of each resource that a tree picks, from the index and from the resource itself.
    fn add_resources(&mut self, root: ExprId) {
        let module = self.module;
        module.visit_tree(root, &mut |expr| {
            if let ExprKind::Element(array, index) = module[expr].kind
                && module.types.is_resource_array(module.ty(array))
            {
                self.add_value(expr, Some(Node::Index(index)));
            }
        });
    }

    fn indices_reached(mut self) -> Vec<ExprId> {
        let (mut pending, mut seen, mut indices) = (vec![Node::Source], HashSet::new(), Vec::new());
        while let Some(node) = pending.pop() {
            if let Node::Index(index) = node {
                indices.push(index);
            }
            pending.extend(self.edges.remove(&node).into_iter().flatten().filter(|&next| seen.insert(next)));
        }
        indices
    }
}
