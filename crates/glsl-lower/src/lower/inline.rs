//! Replaces calls with the bodies of their functions.
//!
//! It works from the callers that stay down to the leaves, so each statement of the result is copied once, and it
//! knows the size of the result before it copies any.

use glsl_ir::debug::CallId;
use glsl_ir::edit::{
    Builder, MAX_MOVES, ReturnFlag, Temporaries, UNSTABLE, append, ends_in_jump, qualify_passed_images,
    remove_early_returns, remove_own_continues, renumber_calls, rewrite_tree,
};
use glsl_ir::{
    Arena, Block, ExprId, ExprKind, ExprList, Function, FunctionId, Module, SideTable, Span, Stmt, StmtKind, Storage,
    VarId, Variable, visit_statements,
};
use hashbrown::HashMap;

use super::{Feature, Lacks, deeper};
use crate::Unsupported;

/// How many statements, expression nodes and variables inlining may add to a shader.
pub const MAX_INLINED_SIZE: u64 = 1 << 20;

/// Whether the target cannot call a function.
pub(super) fn is_inlined(module: &Module, id: FunctionId, lacks: &Lacks) -> bool {
    let is_opaque = |&parameter: &VarId| module.types.has_opaque(module[parameter].ty);
    let cannot_be_called = lacks.lacks(Feature::Calls)
        || lacks.lacks(Feature::OpaqueParameters) && module[id].parameters.iter().any(is_opaque);
    cannot_be_called && module[id].is_defined && module.entry != Some(id)
}

/// Inlines the functions that the target cannot call, and drops them. Says whether there was one.
pub(super) fn inline_calls(module: &mut Module, lacks: &Lacks) -> Result<bool, Unsupported> {
    let choices = || module.functions.ids().map(|id| is_inlined(module, id, lacks));
    if !choices().any(|is_inlined| is_inlined) {
        return Ok(false);
    }
    let mut inliner = Inliner { is_inlined: choices().collect(), names: HashMap::new(), call: None };
    module.callbacks().into_iter().for_each(|callback| inliner.is_inlined[callback] = false);
    qualify_passed_images(module);
    let order = module.callees_first();
    inliner.check_growth(module, &order)?;
    for &function in &order {
        let mut body = std::mem::take(&mut module.functions[function].body);
        let builder = &mut Builder::new(module, function);
        if inliner.is_inlined[function] {
            remove_early_returns(builder, &mut body, ReturnFlag::Running, MAX_MOVES);
        } else {
            inliner.inline_block(builder, &mut body, 1)?;
        }
        module.functions[function].body = body;
    }
    let mut is_kept = module.functions.side_table(false);
    order.iter().for_each(|&function| is_kept[function] = !inliner.is_inlined[function]);
    retain_functions(module, &is_kept);
    Ok(true)
}

struct Inliner {
    is_inlined: SideTable<FunctionId, bool>,
    /// What stands for each parameter and local of the function that is being copied.
    names: HashMap<VarId, ExprId>,
    /// That copy, in a module with debug information.
    call: Option<CallId>,
}

impl Inliner {
    fn check_growth(&self, module: &Module, callees_first: &[FunctionId]) -> Result<(), Unsupported> {
        let mut sizes = module.functions.side_table(0u64);
        let (mut before, mut after) = (0, 0u64);
        for &id in callees_first {
            let function = &module[id];
            let (mut own, mut copied) = ((function.parameters.len() + function.locals.len()) as u64, 0u64);
            visit_statements(&function.body, &mut |statement| {
                own += 1;
                module.visit_roots(&statement.kind, |root| module.visit_tree(root, &mut |_| own += 1));
                if let Some(callee) = self.inlined_callee(&statement.kind) {
                    copied = copied.saturating_add(sizes[callee]);
                }
            });
            before += own;
            sizes[id] = copied.saturating_add(own);
            after = after.saturating_add(if self.is_inlined[id] { 0 } else { sizes[id] });
            if after > before + MAX_INLINED_SIZE {
                let name = &module[function.name];
                let message = format!("inlining the calls in `{name}` would add more than {MAX_INLINED_SIZE} nodes");
                return Err(Unsupported::new(message, function.span));
            }
        }
        Ok(())
    }

    fn inlined_callee(&self, statement: &StmtKind) -> Option<FunctionId> {
        match *statement {
            StmtKind::Call { function, .. } if self.is_inlined[function] => Some(function),
            _ => None,
        }
    }

    /// A callee's statements join those that are pending, so a long chain of calls takes no stack.
    fn inline_block(&mut self, builder: &mut Builder<'_>, block: &mut Block, depth: usize) -> Result<(), Unsupported> {
        let mut pending = std::mem::take(block);
        pending.reverse();
        while let Some(mut statement) = pending.pop().filter(|_| !ends_in_jump(block)) {
            if let StmtKind::Call { function, arguments, result } = statement.kind
                && self.is_inlined[function]
            {
                builder.span = statement.span;
                pending.extend(self.instantiate(builder, function, arguments, result).into_iter().rev());
                continue;
            }
            for inner in statement.kind.blocks_mut() {
                self.inline_block(builder, inner, deeper(depth, statement.span)?)?;
            }
            if let StmtKind::Loop { body, continuing, .. } = &mut statement.kind {
                keep_jumps_out_of_continuing(builder, body, continuing);
            }
            block.push(statement);
        }
        Ok(())
    }

    /// The statements that do what one call does.
    fn instantiate(
        &mut self,
        builder: &mut Builder<'_>,
        callee: FunctionId,
        arguments: ExprList,
        result: Option<VarId>,
    ) -> Block {
        let Function { parameters, locals, mut body, subprogram, .. } = builder.module[callee].clone();
        self.names.clear();
        let site = builder.span;
        self.call = builder.module.debug.as_mut().zip(subprogram).map(|(debug, callee)| debug.add_call(callee, site));
        for (at, &parameter) in parameters.iter().enumerate() {
            let name = self.pass(builder, parameter, builder.module[arguments][at]);
            self.names.insert(parameter, name);
        }
        for local in locals {
            let copy = self.copy_variable(builder, local);
            self.names.insert(local, copy);
        }
        self.rename_block(builder, &mut body);
        let last = body.pop_if(|last| matches!(last.kind, StmtKind::Return(_)));
        if let (Some(Stmt { kind: StmtKind::Return(Some(value)), span }), Some(result)) = (last, result) {
            body.push(StmtKind::assign(builder.module.variable(result), value).at(span));
        }
        for (parameter, &argument) in parameters.iter().zip(&builder.module[arguments]) {
            let is_copied_out =
                self.names[parameter] != argument && builder.module[*parameter].storage != Storage::InParameter;
            if is_copied_out && !ends_in_jump(&body) {
                body.push(StmtKind::assign(argument, self.names[parameter]).at(site));
            }
        }
        builder.prelude.append(&mut body);
        std::mem::take(&mut builder.prelude)
    }

    fn rename_block(&self, builder: &mut Builder<'_>, block: &mut Block) {
        let mut rename = |module: &mut Module, node: ExprId| match module[node].kind {
            ExprKind::Variable(variable) => self.names.get(&variable).map(|&name| module.carry_nonuniform(node, name)),
            _ => None,
        };
        for statement in block {
            statement.span = self.copy_span(builder.module, statement.span);
            statement.kind.map_roots(builder.module, |module, root| rewrite_tree(module, root, &mut rename));
            if let Some(result) = statement.kind.result_mut() {
                *result = builder.module.root_variable(self.names[&*result]).expect("a local's copy is a local");
            }
            for inner in statement.kind.blocks_mut() {
                self.rename_block(builder, inner);
            }
        }
    }

    fn copy_span(&self, module: &mut Module, span: Span) -> Span {
        module.debug.as_mut().zip(self.call).map_or(span, |(debug, call)| debug.inlined(span, call))
    }

    /// What stands for `parameter` in the copy of its function.
    fn pass(&self, builder: &mut Builder<'_>, parameter: VarId, argument: ExprId) -> ExprId {
        let Variable { ty, storage, .. } = builder.module[parameter];
        // The argument can stand for what is written back, unless a debugger is to show that under its own name.
        if storage != Storage::InParameter && self.call.is_none() {
            return argument;
        }
        if builder.module.types.has_opaque(ty) {
            return builder.pin(argument);
        }
        let copy = self.copy_variable(builder, parameter);
        builder.emit_assignment(copy, argument);
        copy
    }

    /// A new local with the name, type, precision and memory qualifiers of `variable`.
    fn copy_variable(&self, builder: &mut Builder<'_>, variable: VarId) -> ExprId {
        let module = &mut *builder.module;
        let Variable { name, ty, span, .. } = module[variable];
        let span = self.copy_span(module, span);
        let copy = module.add_temporary(builder.function, ty, module[variable].decorations.flags);
        (module.variables[copy].name, module.variables[copy].span) = (name, span);
        module.variables[copy].decorations.qualifiers = module[variable].decorations.qualifiers & UNSTABLE;
        module.variable(copy)
    }
}

/// A function that discards may be called where no `discard` may stand.
fn keep_jumps_out_of_continuing(builder: &mut Builder<'_>, body: &mut Block, continuing: &mut Block) {
    let mut discards = false;
    visit_statements(continuing, &mut |each| discards |= each.kind.ends_invocation());
    if discards {
        remove_own_continues(builder, body);
        append(body, std::mem::take(continuing));
    }
}

fn retain_functions(module: &mut Module, is_kept: &SideTable<FunctionId, bool>) {
    let mut old = std::mem::take(&mut module.functions);
    let mut kept = Arena::default();
    let renumber = |id: FunctionId| {
        let empty = Function::new(old[id].name, old[id].result);
        if is_kept[id] { kept.add(std::mem::replace(&mut old[id], empty)) } else { id }
    };
    let new_ids: SideTable<FunctionId, FunctionId> = is_kept.ids().map(renumber).collect();
    for function in kept.items_mut() {
        renumber_calls(module, &mut function.body, &mut |id| new_ids[id]);
    }
    module.functions = kept;
    module.entry = module.entry.map(|entry| new_ids[entry]);
}
