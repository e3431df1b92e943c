//! Prints a syntax tree as S-expressions.

use std::ops::Index;

use glsl_syntax::ast::*;
use glsl_syntax::{Interner, Span, TranslationUnit};

/// Adds what is to be shown of a node's span to its text.
type Mark = fn(Span, String) -> String;

struct View<'a> {
    ast: &'a Ast,
    names: &'a Interner,
    mark: Mark,
}

impl View<'_> {
    fn at(&self, span: Span, text: String) -> String {
        (self.mark)(span, text)
    }
}

pub fn print(unit: &TranslationUnit) -> String {
    print_marked(unit, |_, text| text)
}

pub fn print_marked(TranslationUnit { ast, names, .. }: &TranslationUnit, mark: Mark) -> String {
    let unit = &View { ast, names, mark };
    let item = |item: &Item| match *item {
        Item::Declaration(declaration) => format!("{}\n", declaration.show(unit)),
        Item::Function(prototype, body, span) => {
            let lines: String =
                unit.ast[body].iter().map(|statement| format!("  {}\n", statement.show(unit))).collect();
            format!("{}\n{lines}", unit.at(span, prototype.show(unit)))
        }
    };
    unit.ast.items.iter().map(item).collect()
}

trait Show {
    fn show(&self, unit: &View) -> String;
}

fn words(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

macro_rules! form {
    ($unit:ident, $head:expr $(, $part:expr)*) => { format!("({})", words([$head.to_string() $(, $part.show($unit))*])) };
}

macro_rules! show {
    ($($ty:ty: |$node:pat_param, $unit:ident| $text:expr;)*) => {$(
        impl Show for $ty {
            fn show(&self, $unit: &View) -> String {
                let $node = *self;
                $text
            }
        }
    )*};
}

impl<T: Show> Show for Id<T>
where
    Ast: Index<Self, Output = T>,
{
    fn show(&self, unit: &View) -> String {
        unit.ast[*self].show(unit)
    }
}

impl<T: Show> Show for List<T>
where
    Ast: Index<Self, Output = [T]>,
{
    fn show(&self, unit: &View) -> String {
        words(unit.ast[*self].iter().map(|node| node.show(unit)))
    }
}

impl<T: Show> Show for Option<T> {
    fn show(&self, unit: &View) -> String {
        self.as_ref().map_or("_".into(), |node| node.show(unit))
    }
}

fn sized(base: String, sizes: ArraySizes, unit: &View) -> String {
    unit.ast[sizes].iter().fold(base, |text, size| format!("{text}[{}]", size.show(unit)))
}

fn valued(name: String, value: Option<ExprId>, unit: &View) -> String {
    value.iter().fold(name, |text, value| format!("{text}={}", value.show(unit)))
}

show! {
    Name: |name, u| u.at(name.span, u.names[name.symbol].into());
    Setting: |setting, u| valued(setting.name.show(u), setting.value, u);
    Declarator: |it, u| valued(sized(it.name.show(u), it.sizes, u), it.initializer, u);
    Variables: |it, u| form!(u, "variables", it.qualifiers, it.ty, it.declarators);
    Parameter: |it, u| sized(form!(u, "", it.qualifiers, it.ty, it.name), it.sizes, u);
    Prototype: |it, u| form!(u, "function", it.attributes[0], it.qualifiers, it.result, it.name, it.parameters, it.attributes[1]);
    Qualifier: |qualifier, u| u.at(qualifier.span, match qualifier.kind {
        QualifierKind::Word(word) => word.name().into(),
        QualifierKind::Layout(settings) => form!(u, "layout", settings),
        QualifierKind::Subroutine(types) => form!(u, "subroutine", types),
        QualifierKind::Spirv(word, operands) => form!(u, word.name(), operands),
    });
    SpirvOperand: |operand, u| match operand {
        SpirvOperand::Plain(value) => value.show(u),
        SpirvOperand::Id(word, value) => form!(u, "", word, value),
        SpirvOperand::List(name, values) => form!(u, "list", name, values),
    };
    Type: |ty, u| u.at(ty.span, sized(match ty.base {
        BaseType::Builtin(builtin) => format!("{builtin:?}"),
        BaseType::Named(name) => u.names[name].into(),
        BaseType::Struct(name, members) => form!(u, "struct", name, members),
        BaseType::Generic(kind, parameters) => form!(u, kind.name(), parameters),
        BaseType::Spirv(operands) => form!(u, "spirv_type", operands),
    }, ty.sizes, u));
    Declaration: |declaration, u| u.at(declaration.span, match declaration.kind {
        DeclarationKind::Variables(variables) => variables.show(u),
        DeclarationKind::Block(it) => sized(form!(u, "block", it.qualifiers, it.name, it.members, it.instance), it.sizes, u),
        DeclarationKind::Qualify(qualifiers, names) => form!(u, "qualify", qualifiers, names),
        DeclarationKind::Precision(word, ty) => form!(u, word.name(), ty),
        DeclarationKind::Prototype(prototype) => prototype.show(u),
    });
    Condition: |condition, u| match condition {
        Condition::Expr(expr) => expr.show(u),
        Condition::Declaration(declaration) => declaration.show(u),
    };
    Stmt: |stmt, u| u.at(stmt.span, words([stmt.attributes.show(u), match stmt.kind {
        StmtKind::Expr(expr) => expr.show(u),
        StmtKind::Declaration(declaration) => declaration.show(u),
        StmtKind::Block(body) => form!(u, "block", body),
        StmtKind::If(condition, then, otherwise) => form!(u, "if", condition, then, otherwise),
        StmtKind::Switch(selector, body) => form!(u, "switch", selector, body),
        StmtKind::Case(value) => form!(u, "case", value),
        StmtKind::While(condition, body) => form!(u, "while", condition, body),
        StmtKind::DoWhile(body, condition) => form!(u, "do", body, condition),
        StmtKind::For { init, condition, step, body } => form!(u, "for", init, condition, step, body),
        StmtKind::Return(value) => form!(u, "return", value),
        other => format!("{other:?}"),
    }]));
    Expr: |expr, u| u.at(expr.span, match expr.kind {
        ExprKind::YuvStandard(standard) => standard.name().into(),
        ExprKind::Bool(value) => value.to_string(),
        ExprKind::Int(Scalar::I32, bits) => bits.to_string(),
        ExprKind::Int(scalar, bits) => format!("{bits}:{scalar:?}"),
        ExprKind::Float(scalar, value) => format!("{value:?}:{scalar:?}"),
        ExprKind::String(text) => format!("{:?}", &u.names[text]),
        ExprKind::Name(name) => u.names[name].into(),
        ExprKind::Unary(op, a) => form!(u, format!("{op:?}"), a),
        ExprKind::Binary(op, a, b) => form!(u, op.text(), a, b),
        ExprKind::Assign(op, a, b) => form!(u, format!("{}=", op.map_or("", BinaryOp::text)), a, b),
        ExprKind::Conditional(a, b, c) => form!(u, "?", a, b, c),
        ExprKind::Sequence(list) => form!(u, ",", list),
        ExprKind::Index(a, b) => form!(u, "index", a, b),
        ExprKind::Field(a, name) => form!(u, ".", a, name),
        ExprKind::Length(a) => form!(u, "length", a),
        ExprKind::Call(name, list) => form!(u, "call", name, list),
        ExprKind::Construct(ty, list) => form!(u, "construct", ty, list),
        ExprKind::InitializerList(list) => form!(u, "list", list),
        ExprKind::Type(ty) => form!(u, "type", ty),
    });
}
