//! Dead argument elimination: drops the parameters that a function ignores, and the `out` parameters and results that
//! no caller reads.
//!
//! The entry point and callbacks keep their signatures. Debug information describes the source's function, not this one.

use glsl_ir::edit::{Access, rewrite_block, visit_accesses, visit_variables, visit_written_variables};
use glsl_ir::{Flags, FunctionId, Module, SideTable, StmtKind, Storage, Type, VarId, visit_statements};
use smallvec::SmallVec;

/// Says whether there were any. What computed them is still there.
pub(crate) fn drop_dead_parameters(module: &mut Module) -> bool {
    // Without an entry point it is a part of a program, whose other parts may call anything.
    if module.entry.is_none() || module.functions.len() == 1 {
        return false;
    }
    let needs = Needs::of(module);
    let is_whole =
        |id: FunctionId| needs.result[id] && module[id].parameters.iter().all(|&parameter| needs.parameter[parameter]);
    if module.functions.ids().all(is_whole) {
        return false;
    }
    module.functions.ids().for_each(|id| needs.shorten_calls_and_returns(module, id));
    module.functions.ids().for_each(|id| needs.shorten_signature(module, id));
    true
}

struct Needs {
    is_mentioned: SideTable<VarId, bool>,
    /// Whether a parameter must stay.
    parameter: SideTable<VarId, bool>,
    /// Whether the type of a function's result must.
    result: SideTable<FunctionId, bool>,
}

impl Needs {
    fn of(module: &Module) -> Self {
        let (mut is_read, mut is_mentioned) = (module.variables.side_table(false), module.variables.side_table(false));
        let (mut calls, mut is_fixed) = (Vec::new(), module.functions.side_table(false));
        for (id, function) in module.functions.iter() {
            is_fixed[id] |= !function.is_defined || module.entry == Some(id);
            // The caller may read those in turn.
            function.parameters.iter().for_each(|&it| is_read[it] = true);
            visit_statements(&function.body, &mut |statement| {
                visit_accesses(module, &statement.kind, |access| {
                    if let Access::Read(root) = access {
                        visit_variables(module, root, |it| (is_read[it], is_mentioned[it]) = (true, true));
                    }
                });
                visit_written_variables(module, &statement.kind, |it| is_mentioned[it] = true);
                match statement.kind {
                    StmtKind::Call { function, arguments, result } => calls.push((function, arguments, result)),
                    ref other => module.visit_callees(other, |callback| is_fixed[callback] = true),
                }
            });
        }
        let (mut parameter, mut result) = (module.variables.side_table(false), is_fixed.clone());
        for (id, function) in module.functions.iter() {
            result[id] |= function.result == Type::VOID;
            for &it in &function.parameters {
                parameter[it] = is_fixed[id] || is_mentioned[it] && module[it].storage != Storage::OutParameter;
            }
        }
        let is_wanted = |variable: VarId| is_read[variable] || !module[variable].storage.is_local();
        for (function, arguments, taker) in calls {
            result[function] |= taker.is_some_and(is_wanted);
            for (&it, &argument) in module[function].parameters.iter().zip(&module[arguments]) {
                parameter[it] |= is_mentioned[it] && module.root_variable(argument).is_none_or(is_wanted);
            }
        }
        Self { is_mentioned, parameter, result }
    }

    fn shorten_calls_and_returns(&self, module: &mut Module, id: FunctionId) {
        let mut body = std::mem::take(&mut module.functions[id].body);
        rewrite_block(&mut body, &mut |mut statement, block| {
            match &mut statement.kind {
                StmtKind::Call { function, arguments, result } => {
                    let pairs = module[*function].parameters.iter().zip(&module[*arguments]);
                    let kept: SmallVec<[_; 8]> = pairs.filter(|(it, _)| self.parameter[**it]).map(|it| *it.1).collect();
                    *arguments = module.add_list(&kept);
                    *result = result.filter(|_| self.result[*function]);
                }
                StmtKind::Return(value) if !self.result[id] => *value = None,
                _ => {}
            }
            block.push(statement);
        });
        module.functions[id].body = body;
    }

    fn shorten_signature(&self, module: &mut Module, id: FunctionId) {
        let function = &mut module.functions[id];
        if !self.result[id] {
            (function.result, function.result_flags) = (Type::VOID, Flags::empty());
        }
        for &unread in function.parameters.iter().filter(|&&it| !self.parameter[it] && self.is_mentioned[it]) {
            module.variables[unread].storage = Storage::Local;
            function.locals.push(unread);
        }
        function.parameters.retain(|&it| self.parameter[it]);
    }
}
