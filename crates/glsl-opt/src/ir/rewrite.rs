//! The two walks that a caller's pass is made of.

use std::collections::HashMap;
use std::mem::take;

use glsl_ir::ExprKind;
use glsl_ir::edit::{Passing, with_operands};
use glsl_ir::library::Takes;

use super::{ExprId, FunctionId, Module, Statement, StatementKind, invalid};
use crate::Error;

/// # Passes
impl Module {
    /// Puts what `rewrite` gives in the place of each value in the module's [functions](Module::functions). It sees a
    /// node after its operands, and not what it has built itself. It must keep the type; to keep the node, it returns it.
    ///
    /// A place that is written or passed as such is no value, but the indices in it are. A new node is `precise` or
    /// `nonuniform` only if [`Module::with_flags`] makes it so.
    ///
    /// ```
    /// use glsl_opt::ir::{Expression, Op};
    /// use glsl_opt::{Compiler, Source};
    ///
    /// let text = "#version 450
    ///     layout(location = 0) in vec2 uv;
    ///     layout(location = 0) out vec2 root;
    ///     void main() { root = sqrt(uv); }";
    /// // Old games count on the square root of a negative number being no NaN.
    /// let shader = Compiler::default().compile(&Source::new("a.frag", text))?.transform(|module| {
    ///     module.rewrite_expressions(|module, expr| match module.expression(expr) {
    ///         Expression::Operation(Op::Sqrt, operands) => {
    ///             let magnitude = module.operation(Op::Abs, &operands)?;
    ///             module.operation(Op::Sqrt, &[magnitude])
    ///         }
    ///         _ => Ok(expr),
    ///     })
    /// })?;
    /// assert!(shader.to_glsl()?.contains("sqrt(abs(uv))"));
    /// # Ok::<(), glsl_opt::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `rewrite` fails or changes a type, or a tree gets too deep. The module may then be rewritten in part.
    pub fn rewrite_expressions(
        &mut self,
        mut rewrite: impl FnMut(&mut Module, ExprId) -> Result<ExprId, Error>,
    ) -> Result<(), Error> {
        let mut walk = Walk { rewrite: &mut rewrite, done: HashMap::new() };
        self.rewrite_statements(|module, _, mut statement| {
            for (root, is_place) in module.roots(&mut statement.kind) {
                *root = walk.visit(module, *root, is_place)?;
            }
            Ok(vec![statement])
        })
    }

    /// Puts the statements that `rewrite` gives in the place of each one in the module's [functions](Module::functions).
    /// It sees a statement after those in its blocks, and not what it has given itself.
    ///
    /// # Errors
    /// If `rewrite` fails. The module may then be rewritten in part.
    pub fn rewrite_statements(
        &mut self,
        mut rewrite: impl FnMut(&mut Module, FunctionId, Statement) -> Result<Vec<Statement>, Error>,
    ) -> Result<(), Error> {
        for function in self.functions() {
            let mut body = self.body(function);
            rewrite_block(&mut body, &mut |statement| rewrite(self, function, statement))?;
            self.set_body(function, body);
        }
        Ok(())
    }

    /// The trees of a statement but not of its blocks, each with whether it must stay a place.
    fn roots<'a>(&self, statement: &'a mut StatementKind) -> Vec<(&'a mut ExprId, bool)> {
        use StatementKind::*;
        match statement {
            Assign { target, value, .. } => vec![(value, false), (target, true)],
            If { condition: root, .. } | Switch { selector: root, .. } => vec![(root, false)],
            Loop { break_if: root, .. } | Return(root) => root.iter_mut().map(|root| (root, false)).collect(),
            Call { function, arguments, .. } => {
                let parameters = self.internal[*function].parameters.iter();
                let are_places = parameters.map(|&id| Passing::to_parameter(self.internal[id].storage).is_place());
                arguments.iter_mut().zip(are_places).collect()
            }
            Intrinsic { intrinsic, arguments, .. } => {
                let intrinsic = intrinsic.internal();
                let format = usize::from(intrinsic.takes(0) == Takes::String);
                let with_passing = |(at, root): (usize, &'a mut ExprId)| {
                    let is_place = Passing::to_intrinsic(intrinsic, at, self.internal.ty(*root)).is_place();
                    (root, is_place)
                };
                arguments.iter_mut().enumerate().skip(format).map(with_passing).collect()
            }
            Break | Continue | Discard | Terminate => Vec::new(),
        }
    }
}

fn rewrite_block(
    block: &mut Vec<Statement>,
    rewrite: &mut dyn FnMut(Statement) -> Result<Vec<Statement>, Error>,
) -> Result<(), Error> {
    for mut statement in take(block) {
        match &mut statement.kind {
            StatementKind::If { then: first, otherwise: second, .. }
            | StatementKind::Loop { body: first, continuing: second, .. } => {
                rewrite_block(first, rewrite)?;
                rewrite_block(second, rewrite)?;
            }
            StatementKind::Switch { cases, .. } => {
                cases.iter_mut().try_for_each(|case| rewrite_block(&mut case.body, rewrite))?;
            }
            _ => {}
        }
        block.append(&mut rewrite(statement)?);
    }
    Ok(())
}

struct Walk<'a> {
    rewrite: &'a mut dyn FnMut(&mut Module, ExprId) -> Result<ExprId, Error>,
    /// What became of each value, so that a shared node stays shared.
    done: HashMap<ExprId, ExprId>,
}

impl Walk<'_> {
    fn visit(&mut self, module: &mut Module, expr: ExprId, is_place: bool) -> Result<ExprId, Error> {
        if let Some(&known) = self.done.get(&expr).filter(|_| !is_place) {
            return Ok(known);
        }
        let is_path = is_place && matches!(module.internal[expr].kind, ExprKind::Element(..) | ExprKind::Member(..));
        let mut operands = module.operands(expr);
        for (at, operand) in operands.iter_mut().enumerate() {
            *operand = self.visit(module, *operand, is_path && at == 0)?;
        }
        let rebuilt = with_operands(&mut module.internal, expr, &operands);
        let rebuilt = module.shallow(rebuilt)?;
        if is_place {
            return Ok(rebuilt);
        }
        let new = (self.rewrite)(module, rebuilt)?;
        if module.type_of(new) != module.type_of(expr) {
            let [from, to] = [expr, new].map(|each| module.type_name(module.type_of(each)));
            return Err(invalid(format!("a rewrite puts `{to}` in the place of `{from}`")));
        }
        self.done.insert(expr, new);
        Ok(new)
    }
}
