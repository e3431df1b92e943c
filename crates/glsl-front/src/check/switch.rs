//! The `switch` statement.

use glsl_ir::{Case, ExprId, StmtKind, Type};
use glsl_syntax::ast::{self, List, StmtId, StmtKind as Syntax};
use glsl_syntax::{Code, Diagnostic, Span};
use hashbrown::HashMap;

use super::{Checked, Checker, ir_span};

/// The cases of a `switch` so far.
struct Cases {
    /// The selector's type, unless it is wrong.
    ty: Option<Type>,
    cases: Vec<Case>,
    /// Where each label stands; `None` is `default`.
    seen: HashMap<Option<u64>, Span>,
}

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn switch(&mut self, statement: &ast::Stmt, selector: ast::ExprId, body: List<StmtId>) -> Checked {
        let selector = self.selector(selector);
        let ty = selector.ok().map(|selector| self.module.ty(selector));
        let mut cases = Cases { ty, cases: Vec::new(), seen: HashMap::new() };
        let was_in_switch = std::mem::replace(&mut self.flow.in_switch, true);
        let checked = self.nested(statement.span, |this| {
            this.lexical_block(statement.span, |this| this.cases(&this.ast[body], &mut cases))
        });
        self.flow.in_switch = was_in_switch;
        checked?;
        let hint = self.branch_hint(statement.attributes);
        self.block.push(StmtKind::Switch { selector: selector?, cases: cases.cases, hint }.at(ir_span(statement.span)));
        Ok(())
    }

    fn selector(&mut self, source: ast::ExprId) -> Checked<ExprId> {
        let value = self.value(source)?;
        let ty = self.module.ty(value);
        let is_integer = ty.is_scalar() && ty.is_integer() && (ty.scalar().width() == 32 || self.is_vulkan());
        ensure!(self, is_integer, self.span_of(source), "expected an `int` or `uint`, found `{}`", self.type_name(ty));
        Ok(value)
    }

    fn cases(&mut self, mut body: &[StmtId], cases: &mut Cases) -> Checked {
        let ast = self.ast;
        let is_label = |id: &StmtId| matches!(ast[*id].kind, Syntax::Case(_) | Syntax::Default);
        while let Some(first) = body.first() {
            ensure!(self, is_label(first), ast[*first].span, "a `switch` must start with a label");
            let (labels, rest) = body.split_at(body.iter().take_while(|id| is_label(id)).count());
            let (statements, rest) = rest.split_at(rest.iter().take_while(|id| !is_label(id)).count());
            let mut case = Case::default();
            for &label in labels {
                self.label(&ast[label], &mut case, cases).ok();
            }
            if statements.is_empty() {
                self.report_trailing_label(ast[*first].span);
            }
            let start = self.block.len();
            self.statements(statements);
            case.body = self.take_block(start);
            cases.cases.push(case);
            body = rest;
        }
        Ok(())
    }

    /// Versions of the specification disagree on it, and Vulkan's reference compiler lets it pass.
    #[cold]
    fn report_trailing_label(&mut self, span: Span) {
        const MESSAGE: &str = "the last label of a `switch` needs a statement";
        if self.is_vulkan() {
            self.warn(Code::TrailingLabel, span, MESSAGE);
        } else {
            self.report(Diagnostic::new(Code::TrailingLabel, span, MESSAGE));
        }
    }

    #[inline(never)]
    fn label(&mut self, label: &ast::Stmt, case: &mut Case, cases: &mut Cases) -> Checked {
        let bits = match label.kind {
            Syntax::Case(source) => Some(self.label_bits(source, cases.ty)?),
            _ => None,
        };
        if let Some(earlier) = cases.seen.insert(bits, label.span) {
            return Err(self.report_clash(label.span, "this `switch` already has this label".into(), earlier));
        }
        case.labels.extend(bits);
        case.is_default |= bits.is_none();
        Ok(())
    }

    fn label_bits(&mut self, source: ast::ExprId, selector: Option<Type>) -> Checked<u64> {
        let (value, span) = (self.value(source)?, self.span_of(source));
        let label = self.constant_integer(value, "a `case` label", span)?;
        let (found, ty) = (self.module.ty(value), selector.unwrap_or(self.module.ty(value)));
        let is_comparable = self.converts(found, ty) || self.converts(ty, found);
        ensure!(self, is_comparable, span, "expected `{ty}`, found `{found}`");
        let converted = label.convert(ty.scalar());
        let is_in_range = label.scalar.width() <= ty.scalar().width() || converted.int() == label.int();
        ensure!(self, is_in_range, span, "{} is out of range for `{ty}`", label.int());
        Ok(converted.bits)
    }
}
