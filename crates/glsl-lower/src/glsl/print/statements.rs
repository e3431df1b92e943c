//! Functions and their statements.

use std::ptr;

use glsl_dialect::{Site, feature};
use glsl_ir::edit::visit_written_variables;
use glsl_ir::intrinsic::Syntax;
use glsl_ir::library::Takes;
use glsl_ir::ops::Properties;
use glsl_ir::{
    Case, Component, ExprId, ExprKind, FunctionId, Hint, Intrinsic, Layout, Promise, Stmt, StmtKind, Type, VarId,
    WriteMask, visit_statements,
};
use smallvec::SmallVec;

use super::Printer;
use crate::glsl::loops::Shape;
use crate::glsl::scopes::Declarations;
use crate::glsl::spelling::{Form, Precedence};
use crate::glsl::trees::are_alike;

impl<'a> Printer<'a> {
    pub(super) fn function(&mut self, id: FunctionId) {
        let function = &self.module[id];
        self.needs.span = function.span;
        self.names.enter_function();
        self.paragraph();
        if let Some(hint) = function.hint.filter(|_| self.has(&feature::INLINING_HINTS)) {
            self.text.extend(["[[", hint.name(), "]] "]);
        }
        self.value_qualifiers(function.result_flags);
        self.precision(function.result, function.result_flags);
        self.constructor_name(function.result);
        self.put(" ");
        self.text.push_str(self.names.function(id));
        let constant = self.constant_parameters(id);
        self.list(function.parameters.iter().copied(), |this, parameter| {
            if constant.contains(&parameter) {
                this.put("const ");
            }
            this.local(parameter);
        });
        if self.module.entry == Some(id) {
            self.attributes_of_main();
        }
        if function.is_defined {
            self.put(" ");
            self.braced(&function.body);
        } else {
            self.put(";");
        }
        self.put("\n");
    }

    /// The parameters to declare `const`, as a function must whose name is handed to a built-in.
    fn constant_parameters(&self, id: FunctionId) -> Vec<VarId> {
        let module = self.module;
        if !self.survey.callbacks.contains(&id) {
            return Vec::new();
        }
        let mut parameters = module[id].parameters.to_vec();
        visit_statements(&module[id].body, &mut |statement| {
            visit_written_variables(module, &statement.kind, |written| parameters.retain(|&each| each != written));
        });
        parameters
    }

    fn attributes_of_main(&mut self) {
        let module = self.module;
        let spellings = module.modes.iter().flat_map(|(mode, _)| mode.spellings_in(module.stage));
        let spellings: Vec<_> = spellings.filter(|spelling| spelling.site == Site::EntryPoint).collect();
        if !spellings.is_empty() {
            self.enclosed([" [[", "]]"], spellings, |this, spelling| {
                this.need_name(spelling.word, &spelling.scope.availability);
                this.put(spelling.word);
            });
        }
    }

    fn braced(&mut self, block: &'a [Stmt]) {
        self.put("{");
        self.wrap_line();
        self.put("\n");
        self.block(block);
        self.indent();
        self.put("}");
    }

    fn block(&mut self, block: &'a [Stmt]) {
        self.depth += 1;
        let (mut start, outer) = (None, self.names.scope());
        for statement in block {
            self.needs.span = statement.span;
            let Declarations { before, initialized, starts_loop } =
                self.scopes.remove(&ptr::from_ref(statement)).unwrap_or_default();
            for variable in before {
                self.indent();
                self.local(variable);
                self.put(";\n");
            }
            if starts_loop {
                start = Some((statement, initialized));
                continue;
            }
            let (has_counter, around) = (start.is_some(), self.names.scope());
            self.indent();
            self.statement(statement, initialized, start.take());
            if has_counter {
                self.names.leave(around);
            }
            self.put("\n");
        }
        self.names.leave(outer);
        self.depth -= 1;
    }

    fn declares(&self, statement: &Stmt) -> bool {
        self.scopes.contains_key(&ptr::from_ref(statement))
    }

    /// `declared` is the local that the statement initializes, and `start` the first clause of a `for`.
    fn statement(&mut self, statement: &'a Stmt, declared: Option<VarId>, start: Option<(&Stmt, Option<VarId>)>) {
        match &statement.kind {
            StmtKind::If { condition, then, otherwise, hint } => {
                self.attributes(*hint, []);
                self.header("if", *condition);
                self.braced(then);
                self.otherwise(otherwise);
            }
            StmtKind::Loop { body, continuing, break_if, hints } => {
                self.attributes(hints.unrolling, hints.promises());
                self.repetition(Shape::of(self.module, body, continuing, *break_if), start);
            }
            StmtKind::Switch { selector, cases, hint } => {
                self.attributes(*hint, []);
                self.header("switch", *selector);
                self.cases(*selector, cases);
            }
            _ => {
                self.simple(statement, declared);
                self.put(";");
                self.wrap_line();
            }
        }
    }

    fn attributes(&mut self, hint: Option<Hint>, promises: impl IntoIterator<Item = (Promise, Option<u32>)>) {
        let spell = |(promise, number): (Promise, Option<u32>)| match number {
            Some(number) => format!("{}({number})", promise.name()),
            None => promise.name().to_owned(),
        };
        let words: Vec<_> =
            hint.map(|hint| hint.name().to_owned()).into_iter().chain(promises.into_iter().map(spell)).collect();
        if !words.is_empty() && self.has(&feature::ATTRIBUTES) {
            self.text.extend(["[[", &words.join(", "), "]] "]);
        }
    }

    fn header(&mut self, keyword: &str, subject: ExprId) {
        self.keyword(keyword);
        self.put(" (");
        self.expr(subject);
        self.put(") ");
    }

    fn otherwise(&mut self, block: &'a [Stmt]) {
        match block {
            [] => {}
            [only @ Stmt { kind: StmtKind::If { .. }, .. }] if !self.declares(only) => {
                self.put(" else ");
                self.statement(only, None, None);
            }
            _ => {
                self.put(" else ");
                self.braced(block);
            }
        }
    }

    fn repetition(&mut self, shape: Shape<'a>, start: Option<(&Stmt, Option<VarId>)>) {
        let condition = |this: &mut Self| match shape.condition {
            Some(condition) => this.expr(condition),
            None => this.put("true"),
        };
        if shape.tests_last {
            self.put("do ");
            self.braced(shape.body);
            self.put(" while (");
            condition(self);
            return self.put(");");
        }
        if let Some(step) = shape.step {
            self.put("for (");
            if let Some((start, counter)) = start {
                self.simple(start, counter);
            }
            self.put("; ");
            if let Some(condition) = shape.condition {
                self.expr(condition);
            }
            self.put("; ");
            self.simple(step, None);
        } else {
            self.put("while (");
            condition(self);
        }
        self.put(") ");
        self.braced(shape.body);
    }

    fn cases(&mut self, selector: ExprId, cases: &'a [Case]) {
        let scalar = self.module.ty(selector).scalar();
        self.put("{\n");
        for case in cases {
            for &bits in &case.labels {
                self.indent();
                self.put("case ");
                self.literal(Component { scalar, bits });
                self.put(":\n");
            }
            if case.is_default {
                self.indent();
                self.put("default:\n");
            }
            if self.text.ends_with(":\n") && case.body.iter().any(|statement| self.declares(statement)) {
                self.text.pop();
                self.put(" ");
                self.braced(&case.body);
                self.put("\n");
            } else {
                self.block(&case.body);
            }
        }
        // A label needs a statement after it.
        if self.text.ends_with(":\n") {
            self.indent();
            self.text.extend([super::INDENT, "break;\n"]);
        }
        self.indent();
        self.put("}");
    }

    /// A statement that has no blocks, without its semicolon.
    #[inline(never)]
    fn simple(&mut self, statement: &Stmt, declared: Option<VarId>) {
        let module = self.module;
        if let Some(variable) = declared {
            self.local(variable);
            self.put(" = ");
        } else if let Some(result) = statement.kind.result() {
            self.text.extend([self.names.variable(result), " = "]);
        }
        match statement.kind {
            StmtKind::Assign { value, .. } if declared.is_some() => self.expr(value),
            StmtKind::Assign { target, mask, value } => self.assignment(target, mask, value),
            StmtKind::Call { function, arguments, .. } => {
                self.text.push_str(self.names.function(function));
                self.arguments(&module[arguments]);
            }
            StmtKind::Intrinsic { intrinsic, arguments, result } => {
                let arguments = &module[arguments];
                let is_on_counter = arguments.first().is_some_and(|&first| module.ty(first) == Type::ATOMIC_COUNTER);
                match result.map(|result| module[result].ty) {
                    // See `counter_results`.
                    Some(ty) if is_on_counter && ty != Type::UINT => {
                        self.type_name(ty);
                        self.list([arguments], |this, arguments| this.intrinsic(intrinsic, arguments, Type::UINT));
                    }
                    ty => self.intrinsic(intrinsic, arguments, ty.unwrap_or(Type::VOID)),
                }
            }
            StmtKind::Return(Some(value)) => {
                self.put("return ");
                self.expr(value);
            }
            StmtKind::Return(None) => self.put("return"),
            StmtKind::Break => self.put("break"),
            StmtKind::Continue => self.put("continue"),
            StmtKind::Discard => self.put("discard"),

            StmtKind::If { .. } | StmtKind::Loop { .. } | StmtKind::Switch { .. } => unreachable!("these have blocks"),
        }
    }

    fn assignment(&mut self, target: ExprId, mask: Option<WriteMask>, value: ExprId) {
        self.place(target);
        if let Some(mask) = mask {
            self.lanes(mask.lanes());
        }
        let Some((operator, operand)) = self.compound(target, mask, value) else {
            self.put(" = ");
            return self.expr(value);
        };
        let amount = self.module.as_constant(operand).filter(|each| each.ty.is_scalar() && each.ty.is_integer());
        match (operator, amount.map(|amount| amount.component(0).int())) {
            ("+", Some(1)) | ("-", Some(-1)) => self.put("++"),
            ("+", Some(-1)) | ("-", Some(1)) => self.put("--"),
            _ => {
                self.text.extend([" ", operator, "= "]);
                self.expr(operand);
            }
        }
    }

    /// The operator and the operand that change the target into `value`.
    fn compound(&self, target: ExprId, mask: Option<WriteMask>, value: ExprId) -> Option<(&'static str, ExprId)> {
        use Precedence::{BitAnd, BitOr, BitXor, Product, Shift, Sum};
        let module = self.module;
        let ExprKind::Operation(op, _) = module[value].kind else { return None };
        let (Form::Infix(operator, BitOr | BitXor | BitAnd | Shift | Sum | Product), operands) = self.form(value)?
        else {
            return None;
        };
        let is_target = |operand: ExprId| match (mask, module[operand].kind) {
            (None, _) => are_alike(module, target, operand),
            (Some(mask), ExprKind::Swizzle(base, lanes)) => {
                mask.lanes().eq(lanes.iter().copied()) && are_alike(module, target, base)
            }
            _ => false,
        };
        if is_target(operands[0]) {
            Some((operator, operands[1]))
        } else {
            (op.has(Properties::COMMUTATIVE) && is_target(operands[1])).then_some((operator, operands[0]))
        }
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[ExprId], result: Type) {
        let module = self.module;
        let types: SmallVec<[Type; 6]> = arguments.iter().map(|&argument| module.ty(argument)).collect();
        self.need(format_args!("`{}` with such arguments", intrinsic.name()), |dialect| {
            intrinsic.name_in(dialect, &types).is_some()
        });
        let Some(name) = intrinsic.name_in(&self.needs.dialect, &types) else { return };
        match intrinsic.syntax() {
            Syntax::Keyword => return self.put(name),
            Syntax::Method => {
                self.place(arguments[0]);
                return self.put(".length()");
            }
            Syntax::Operator(symbol) => {
                let (&last, first) = arguments.split_last().expect("an operator has an operand");
                for &first in first {
                    self.postfix_operand(first);
                    self.put(" ");
                }
                self.text.extend([symbol, if first.is_empty() { "" } else { " " }]);
                return self.postfix_operand(last);
            }
            Syntax::Constructor => return self.construction(result, arguments),
            Syntax::Creator => {
                self.put(name);
                return self.type_parameters(["(", ")"], result);
            }
            Syntax::Spirv => {
                let index = module.spirv_index(arguments[0]).expect("valid IR names an instruction");
                self.text.push_str(self.names.instruction(index));
                return self.arguments(&arguments[1..]);
            }
            Syntax::Sparse => unreachable!("it has become a call"),
            Syntax::Function | Syntax::Formatted | Syntax::Overloaded(_) => self.put(name),
        }
        self.list(arguments.iter().enumerate(), |this, (at, &argument)| match intrinsic.takes(at) {
            Takes::Value | Takes::Constant(_) | Takes::Ordering | Takes::Declared => this.expr(argument),
            Takes::String => this
                .string(&module.strings[module.as_constant(argument).expect("a string is its index").bits[0] as usize]),
            Takes::Payload(_) => {
                let location =
                    module.root_variable(argument).and_then(|id| module[id].decorations.get(Layout::Location));
                this.show(location.expect("valid IR passes a payload that has a location"));
            }
            Takes::Out
            | Takes::InOut
            | Takes::Place
            | Takes::Object
            | Takes::Memory
            | Takes::Loaded
            | Takes::Stored
            | Takes::Interpolant
            | Takes::RuntimeArray => this.place(argument),
        });
    }
}
