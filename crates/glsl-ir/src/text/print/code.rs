//! Writes functions: a statement to a line, and an expression whole.

use hashbrown::HashMap;

use super::names::Namer;
use super::{Printer, words};
use crate::text::spelling::{self, LANES, Spelled};
use crate::{
    Case, Component, Constant, Decorations, Expr, ExprId, ExprKind, Flags, FunctionId, Hint, Id, Intrinsic, Role,
    Scalar, Special, Stmt, StmtKind, Storage, Texture, TextureOp, Type, VarId, visit_statements,
};

impl Printer<'_> {
    pub(super) fn function(&mut self, out: &mut String, id: FunctionId) {
        let function = &self.module[id];
        self.local_namer = Namer::default();
        put!(out, "({} {} ", if function.is_defined { "function" } else { "prototype" }, self.function_names[id]);
        self.parameters(out, &function.parameters);
        function.hint.iter().for_each(|hint| put!(out, " {}", hint.name()));
        if function.result != self.returned_type(&function.body) || !function.result_flags.is_empty() {
            out.push_str(" (result ");
            self.ty(out, function.result);
            words(function.result_flags).for_each(|word| put!(out, " {word}"));
            out.push(')');
        }
        let mut declared = self.count_writes(&function.body);
        declared.extend(function.locals.iter().filter(|&local| !self.writes.contains_key(local)));
        declared.retain(|local| self.writes.get(local) != Some(&1));
        for &local in &declared {
            new_line(out, 1);
            self.declaration(out, "local", local);
        }
        if declared.is_empty() {
            self.block(out, &function.body, 1)
        } else {
            self.lines(out, &function.body, 1)
        }
        out.push(')');
    }

    /// The result that the parser infers.
    fn returned_type(&self, body: &[Stmt]) -> Type {
        let mut first = None;
        visit_statements(body, &mut |statement| {
            if let StmtKind::Return(value) = statement.kind {
                first = first.or(value);
            }
        });
        first.map_or(Type::VOID, |value| self.module.ty(value))
    }

    /// Finds the locals that a `let` can declare, and gives all locals in the order of their first mention.
    fn count_writes(&mut self, body: &[Stmt]) -> Vec<VarId> {
        const NO_LET: u32 = 2;
        let module = self.module;
        let (mut writes, mut order) = (HashMap::new(), Vec::new());
        let mut mention = |variable: VarId, if_first: u32, otherwise: u32| {
            if module[variable].storage == Storage::Local {
                let count = writes.entry(variable).and_modify(|count| *count = otherwise.max(*count));
                count.or_insert_with(|| {
                    order.push(variable);
                    if_first
                });
            }
        };
        visit_statements(body, &mut |statement| {
            let defined = self.defined_variable(&statement.kind);
            let target = if let StmtKind::Assign { target, .. } = statement.kind { Some(target) } else { None };
            let mut skips_target = defined.is_some() && target.is_some();
            module.visit_roots(&statement.kind, |root| {
                if !std::mem::take(&mut skips_target) {
                    module.visit_tree(root, &mut |expr| {
                        if let ExprKind::Variable(variable) = module[expr].kind {
                            mention(variable, NO_LET, 0);
                        }
                    });
                }
            });
            if let Some(variable) = defined.or(target.and_then(|target| module.root_variable(target))) {
                mention(variable, 1, NO_LET);
            }
        });
        self.writes = writes;
        order
    }

    /// The variable that a statement writes whole, and under its bare name.
    fn defined_variable(&self, statement: &StmtKind) -> Option<VarId> {
        match *statement {
            StmtKind::Assign { target, mask: None, .. } => match self.module[target].kind {
                ExprKind::Variable(variable) if self.has_default_flags(target) => Some(variable),
                _ => None,
            },
            StmtKind::Call { result, .. } | StmtKind::Intrinsic { result, .. } => result,
            _ => None,
        }
    }

    /// A lone simple statement stays on the line of what holds it, if that leaves the line short.
    fn block(&mut self, out: &mut String, block: &[Stmt], indent: usize) {
        match block {
            [only] if only.kind.blocks().next().is_none() => {
                let mut line = String::new();
                self.statement(&mut line, &only.kind, indent);
                let column = out.len() - out.rfind('\n').map_or(0, |at| at + 1);
                if column + line.len() < 100 {
                    out.push(' ')
                } else {
                    new_line(out, indent)
                }
                out.push_str(&line);
            }
            _ => self.lines(out, block, indent),
        }
    }

    fn lines(&mut self, out: &mut String, block: &[Stmt], indent: usize) {
        for statement in block {
            new_line(out, indent);
            self.statement(out, &statement.kind, indent);
        }
    }

    fn clause(&mut self, out: &mut String, head: &str, block: &[Stmt], indent: usize) {
        new_line(out, indent);
        put!(out, "({head}");
        self.block(out, block, indent + 1);
        out.push(')');
    }

    fn statement(&mut self, out: &mut String, statement: &StmtKind, indent: usize) {
        let inner = indent + 1;
        match statement {
            StmtKind::If { condition, then, otherwise, hint } => {
                self.opening(out, "if", Some(*condition), *hint);
                if let ([Stmt { kind, .. }], []) = (&then[..], &otherwise[..])
                    && kind.is_jump()
                {
                    out.push_str(" (then ");
                    self.statement(out, kind, inner);
                    return out.push_str("))");
                }
                for (head, block) in [("then", then), ("else", otherwise)].iter().filter(|(_, it)| !it.is_empty()) {
                    self.clause(out, head, block, inner);
                }
            }
            StmtKind::Loop { body, continuing, break_if, hints } => {
                self.opening(out, "loop", None, hints.unrolling);
                for (promise, number) in hints.promises() {
                    match number {
                        Some(number) => put!(out, " ({} {number})", promise.name()),
                        None => put!(out, " {}", promise.name()),
                    }
                }
                self.lines(out, body, inner);
                if !continuing.is_empty() {
                    self.clause(out, "continuing", continuing, inner);
                }
                if break_if.is_some() {
                    new_line(out, inner);
                    self.opening(out, "break_if", *break_if, None);
                    out.push(')');
                }
            }
            StmtKind::Switch { selector, cases, hint } => {
                self.opening(out, "switch", Some(*selector), *hint);
                for case in cases {
                    self.clause(out, &case_head(case, self.module.ty(*selector).scalar()), &case.body, inner);
                }
            }
            StmtKind::Break => out.push_str("(break"),
            StmtKind::Continue => out.push_str("(continue"),
            StmtKind::Discard => out.push_str("(discard"),
            StmtKind::Intrinsic { intrinsic: Intrinsic::Terminate, .. } => out.push_str("(terminate"),
            StmtKind::Return(value) => self.opening(out, "return", *value, None),
            StmtKind::Assign { .. } | StmtKind::Call { .. } | StmtKind::Intrinsic { .. } => self.store(out, statement),
        }
        out.push(')');
    }

    fn opening(&mut self, out: &mut String, head: &str, operand: Option<ExprId>, hint: Option<Hint>) {
        put!(out, "({head}");
        operand.into_iter().for_each(|operand| self.operand(out, operand));
        hint.into_iter().for_each(|hint| put!(out, " {}", hint.name()));
    }

    /// An assignment or a call, without its last `)`.
    #[inline(never)]
    fn store(&mut self, out: &mut String, statement: &StmtKind) {
        let defined = self.defined_variable(statement);
        if let Some(id) = defined {
            let variable = &self.module[id];
            let is_inferred = variable.decorations == Decorations::default()
                && matches!(*statement, StmtKind::Assign { value, .. } if self.module.ty(value) == variable.ty);
            match self.writes.get(&id) {
                Some(1) if is_inferred => put!(out, "(let {}", self.variable_name(id)),
                Some(1) => {
                    out.push_str("(let ");
                    self.declaration(out, "", id);
                }
                _ => put!(out, "(assign {}", self.variable_name(id)),
            }
        }
        let (head, name, arguments) = match *statement {
            StmtKind::Assign { target, mask, value } => {
                if defined.is_none() {
                    self.opening(out, "assign", Some(target), None);
                }
                mask.into_iter().for_each(|mask| lanes(out, mask.lanes()));
                return self.operand(out, value);
            }
            StmtKind::Call { function, arguments, .. } => ("call", &self.function_names[function][..], arguments),
            StmtKind::Intrinsic { intrinsic, arguments, .. } => ("intrinsic", intrinsic.name(), arguments),
            _ => return,
        };
        let (before, after) = if defined.is_some() { (" ", ")") } else { ("", "") };
        put!(out, "{before}({head} {name}");
        self.module[arguments].iter().for_each(|&argument| self.operand(out, argument));
        out.push_str(after);
    }

    fn has_default_flags(&self, id: ExprId) -> bool {
        match self.module[id] {
            Expr { kind: ExprKind::Variable(id), flags, .. } => {
                flags == self.module[id].decorations.flags - Flags::PRECISE
            }
            Expr { flags, .. } => flags.is_empty(),
        }
    }

    /// A space and an expression.
    pub(super) fn operand(&mut self, out: &mut String, id: ExprId) {
        let Expr { kind, ty, flags, .. } = &self.module[id];
        let is_leaf = match kind {
            ExprKind::Constant(_) => spelling::has_literals(*ty),
            kind => matches!(kind, ExprKind::Variable(_)),
        };
        let is_bare = is_leaf && self.has_default_flags(id);
        out.push_str(if is_bare { " " } else { " (" });
        match flags.is_empty() {
            _ if is_bare => {}
            true if is_leaf => out.push_str("plain "),
            _ => words(*flags).for_each(|word| put!(out, "{word} ")),
        }
        self.node(out, kind, *ty);
        out.push_str(if is_bare { "" } else { ")" });
    }

    fn node(&mut self, out: &mut String, kind: &ExprKind, ty: Type) {
        let (head, states_type) = match *kind {
            ExprKind::Constant(id) => return self.constant(out, &self.module.constants[id]),
            ExprKind::Variable(id) => return out.push_str(self.variable_name(id)),
            ExprKind::Texture(texture) => return self.texture(out, texture, ty),
            ExprKind::Element(..) => ("element", false),
            ExprKind::Member(..) => ("member", false),
            ExprKind::Swizzle(..) => ("swizzle", false),
            ExprKind::Deref(_) => ("deref", false),
            ExprKind::Construct(_) => ("construct", true),
            ExprKind::Operation(op, _) => (op.name(), op.needs_result_type()),
        };
        out.push_str(head);
        if states_type {
            out.push(' ');
            self.ty(out, ty);
        }
        self.module.visit_operands(kind, |operand| self.operand(out, operand));
        match *kind {
            ExprKind::Swizzle(_, swizzle) => lanes(out, swizzle.iter().copied()),
            ExprKind::Member(base, index) => self.member_name(out, self.module.ty(base), index),
            _ => {}
        }
    }

    fn member_name(&mut self, out: &mut String, ty: Type, index: u32) {
        ty.as_struct().into_iter().for_each(|id| self.define_struct(id));
        match ty.as_struct().and_then(|id| self.members[&id].get(index as usize)) {
            Some(name) => put!(out, " {name}"),
            None => put!(out, " {index}"),
        }
    }

    fn texture(&mut self, out: &mut String, Texture { op, roles, operands }: Texture, ty: Type) {
        put!(out, "texture {}", op.name());
        if ty == Type::VEC4 && roles.has(Role::Reference) && op != TextureOp::Gather {
            out.push_str(" (result vec4)");
        } else if ty.as_struct().is_some() {
            out.push_str(" (result ");
            self.ty(out, ty);
            out.push(')');
        }
        for (role, &operand) in roles.iter().zip(&self.module[operands]) {
            if role == Role::Image || role == Role::Coordinate && roles.has(Role::Image) {
                self.operand(out, operand);
            } else {
                out.push(' ');
                self.opening(out, role.name(), Some(operand), None);
                out.push(')');
            }
        }
    }

    #[inline(never)]
    pub(super) fn constant(&mut self, out: &mut String, constant: &Constant) {
        let ty = constant.ty;
        if spelling::has_literals(ty) {
            return put!(out, "{}", Spelled(constant.component(0)));
        }
        if ty.is_special(Special::Function) {
            return put!(out, "function {}", self.function_names[FunctionId::from_index(constant.bits[0] as usize)]);
        }
        out.push_str(if ty.is_numeric() { "" } else { "constant " });
        self.ty(out, ty);
        let count = if ty.is_vector() && constant.as_splat().is_some() { 1 } else { constant.bits.len() };
        for (scalar, &bits) in spelling::scalars(ty, &self.module.types).into_iter().zip(&constant.bits[..count]) {
            put!(out, " {}", Spelled(Component { scalar, bits }));
        }
    }
}

fn new_line(out: &mut String, indent: usize) {
    out.push('\n');
    out.extend(std::iter::repeat_n("  ", indent));
}

fn lanes(out: &mut String, lanes: impl Iterator<Item = u8>) {
    out.push(' ');
    out.extend(lanes.map(|lane| LANES.get(usize::from(lane)).unwrap_or(&'?')));
}

fn case_head(case: &Case, scalar: Scalar) -> String {
    let mut labels: Vec<_> = case.labels.iter().map(|&bits| Spelled(Component { scalar, bits }).to_string()).collect();
    labels.extend(case.is_default.then(|| "default".to_owned()));
    format!("case ({})", labels.join(" "))
}
