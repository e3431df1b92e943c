//! The grammar's actions.

use super::Memory;
use crate::ast::*;
use crate::token::Literal;
use crate::{Code, Diagnostic, Interner, Limits, Span, Symbol};

/// Where an unfinished list starts among [`Builder::open`]'s.
#[derive(Clone, Copy)]
pub(super) struct Mark(u32);

/// Operands joined by binary operators, all but the last of them waiting in [`Builder::waiting`] from `mark` on.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    mark: Mark,
    last: ExprId,
}

pub(super) struct Builder {
    ast: Ast,
    /// The elements of unfinished lists. Inner lists finish first, so each vector is a stack.
    open: Ast,
    /// Left operands and their operators, by rising precedence within a chain.
    waiting: Vec<(ExprId, BinaryOp)>,
    /// The braces of each function, in order.
    bodies: Vec<Span>,
    /// How many expressions there were at the end of the last statement or declaration, and the most that came between two.
    exprs_before: usize,
    longest_run: usize,
    limits: Limits,
    /// The first error that the grammar lets through.
    error: Option<Diagnostic>,
    length: Symbol,
    shared: Symbol,
    nonuniform: Symbol,
}

/// The span of a rule. Inside a macro's expansion its last token can lie before its first.
#[inline]
pub(super) fn span(start: u32, end: u32) -> Span {
    Span::new(start, end.max(start))
}

impl Builder {
    pub fn new(names: &mut Interner, source_size: usize, limits: Limits, memory: &mut Memory) -> Self {
        memory.ast.reserve_for_source(source_size);
        Self {
            ast: std::mem::take(&mut memory.ast),
            open: std::mem::take(&mut memory.open),
            waiting: Vec::new(),
            bodies: Vec::new(),
            exprs_before: 0,
            longest_run: 0,
            limits,
            error: None,
            length: names.intern(b"length"),
            shared: names.intern(QualifierWord::Shared.name().as_bytes()),
            nonuniform: names.intern(QualifierWord::NonUniform.name().as_bytes()),
        }
    }

    pub fn finish(self, memory: &mut Memory) -> (Ast, Option<Diagnostic>) {
        memory.open = self.open;
        (self.ast, self.error)
    }

    fn end_run(&mut self) {
        self.longest_run = self.longest_run.max(self.ast.exprs.len() - self.exprs_before);
        self.exprs_before = self.ast.exprs.len();
    }

    /// No expression has more nodes, since none holds a statement or a declaration.
    pub fn largest_expression(&mut self) -> usize {
        self.end_run();
        self.longest_run
    }

    pub fn has_refused(&self) -> bool {
        self.error.is_some()
    }

    /// Before an item is parsed again. Its finished nodes stay behind, unreachable.
    pub fn drop_unfinished_lists(&mut self) {
        self.open.clear();
    }

    #[cold]
    fn refuse(&mut self, span: Span, message: &str) {
        self.error.get_or_insert_with(|| Diagnostic::new(Code::Syntax, span, message));
    }

    #[inline]
    pub fn add<T: Stored>(&mut self, node: T) -> Id<T> {
        let nodes = T::storage(&mut self.ast);
        nodes.push(node);
        Id::new(nodes.len() - 1)
    }

    /// Starts a list.
    #[inline]
    pub fn mark<T: Stored>(&mut self) -> Mark {
        Mark(T::storage(&mut self.open).len() as u32)
    }

    /// Starts a list with its first element.
    #[inline]
    pub fn first<T: Stored>(&mut self, element: T) -> Mark {
        let mark = self.mark::<T>();
        self.append(mark, element)
    }

    #[inline]
    pub fn append<T: Stored>(&mut self, mark: Mark, element: T) -> Mark {
        T::storage(&mut self.open).push(element);
        mark
    }

    #[inline]
    pub fn close<T: Stored>(&mut self, mark: Mark) -> List<T> {
        let (open, closed) = (T::storage(&mut self.open), T::storage(&mut self.ast));
        let start = closed.len();
        match open[mark.0 as usize..] {
            // Most lists have one element, for which `memcpy` is slow.
            [only] => closed.push(only),
            ref elements => closed.extend_from_slice(elements),
        }
        open.truncate(mark.0 as usize);
        List::new(start..closed.len())
    }

    pub fn single<T: Stored>(&mut self, element: T) -> List<T> {
        let index = self.add(element).index();
        List::new(index..index + 1)
    }

    pub fn function(&mut self, prototype: Id<Prototype>, body: List<StmtId>, start: u32, end: u32) {
        self.bodies.push(span(start, end));
        self.item(Item::Function(prototype, body, span(start, end)));
    }

    pub fn is_in_function(&self, span: Span) -> bool {
        let passed = self.bodies.partition_point(|body| body.end <= span.start);
        self.bodies.get(passed).is_some_and(|body| body.start < span.start)
    }

    pub fn item(&mut self, item: Item) {
        self.ast.items.push(item);
    }

    #[inline]
    pub fn expr(&mut self, kind: ExprKind, start: u32, end: u32) -> ExprId {
        self.add(Expr { kind, span: span(start, end) })
    }

    #[inline]
    pub fn stmt(&mut self, kind: StmtKind, start: u32, end: u32) -> StmtId {
        self.end_run();
        self.add(Stmt { kind, attributes: List::EMPTY, span: span(start, end) })
    }

    pub fn declaration(&mut self, kind: DeclarationKind, start: u32, end: u32) -> Id<Declaration> {
        self.end_run();
        self.add(Declaration { kind, span: span(start, end) })
    }

    pub fn ty(&mut self, base: BaseType, sizes: ArraySizes, start: u32, end: u32) -> TypeId {
        self.add(Type { base, sizes, span: span(start, end) })
    }

    pub fn literal(&mut self, literal: Literal, start: u32, end: u32) -> ExprId {
        self.expr(literal.into(), start, end)
    }

    /// Widens an operation's span over its parentheses, so that the spans around it are balanced.
    pub fn parenthesized(&mut self, inner: ExprId, start: u32, end: u32) -> ExprId {
        self.ast.exprs[inner.index()].span = span(start, end);
        inner
    }

    pub fn start_chain(&mut self, left: ExprId, op: BinaryOp, right: ExprId) -> Chain {
        self.waiting.push((left, op));
        Chain { mark: Mark(self.waiting.len() as u32 - 1), last: right }
    }

    pub fn extend_chain(&mut self, chain: Chain, op: BinaryOp, right: ExprId) -> Chain {
        let left = self.apply_operators(chain, op.precedence());
        self.waiting.push((left, op));
        Chain { last: right, ..chain }
    }

    /// Applies the waiting operators that bind at least this tightly, and gives the operand that results.
    #[inline]
    pub fn apply_operators(&mut self, Chain { mark, mut last }: Chain, precedence: u8) -> ExprId {
        while self.waiting.len() > mark.0 as usize
            && let Some((left, op)) = self.waiting.pop_if(|(_, op)| op.precedence() >= precedence)
        {
            last = self.binary(op, left, last);
        }
        last
    }

    #[inline]
    pub fn binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId) -> ExprId {
        let span = self.ast[left].span.to(self.ast[right].span);
        self.add(Expr { kind: ExprKind::Binary(op, left, right), span })
    }

    pub fn arguments(&mut self, mark: Mark) -> List<ExprId> {
        let list: List<ExprId> = self.close(mark);
        match self.ast[list] {
            [only] if matches!(self.ast[only].kind, ExprKind::Type(ty) if self.is_void(ty)) => List::EMPTY,
            _ => list,
        }
    }

    pub fn is_struct(&self, ty: TypeId) -> bool {
        matches!(self.ast[ty].base, BaseType::Struct(..))
    }

    fn is_void(&self, ty: TypeId) -> bool {
        matches!(self.ast[ty].base, BaseType::Builtin(BuiltinType::Void)) && self.ast[ty].sizes.is_empty()
    }

    pub fn parameters(&mut self, mark: Mark) -> List<Parameter> {
        let list: List<Parameter> = self.close(mark);
        match self.ast[list] {
            [Parameter { qualifiers, ty, name: None, .. }] if qualifiers.is_empty() && self.is_void(ty) => List::EMPTY,
            _ => list,
        }
    }

    pub fn method(&mut self, object: ExprId, name: Name, arguments: List<ExprId>) -> ExprKind {
        if name.symbol != self.length {
            self.refuse(name.span, "GLSL has no method but `length()`");
        } else if !arguments.is_empty() {
            self.refuse(name.span, "`length()` takes no arguments");
        }
        ExprKind::Length(object)
    }

    pub fn nonuniform_name(&self, start: u32, end: u32) -> Name {
        Name { symbol: self.nonuniform, span: span(start, end) }
    }

    /// A keyword as the name of a layout qualifier.
    pub fn keyword_setting(&mut self, word: QualifierWord, start: u32, end: u32) -> Setting {
        if word != QualifierWord::Shared {
            self.refuse(span(start, end), &format!("`{}` goes outside of `layout(...)`", word.name()));
        }
        Setting { name: Name { symbol: self.shared, span: span(start, end) }, value: None }
    }

    pub fn unsigned(&mut self, ty: BuiltinType, start: u32, end: u32) -> BuiltinType {
        if ty != BuiltinType::Scalar(Scalar::I32) {
            self.refuse(span(start, end), "only `int` can follow `unsigned`");
        }
        BuiltinType::Scalar(Scalar::U32)
    }

    pub fn precision(&mut self, word: QualifierWord, ty: TypeId) -> DeclarationKind {
        if !matches!(word, QualifierWord::Lowp | QualifierWord::Mediump | QualifierWord::Highp) {
            self.refuse(self.ast[ty].span, "expected `lowp`, `mediump` or `highp` before this type");
        }
        DeclarationKind::Precision(word, ty)
    }

    pub fn sizes(&mut self, mark: Mark, start: u32, end: u32) -> ArraySizes {
        let sizes: ArraySizes = self.close(mark);
        if sizes.len() > self.limits.nesting as usize {
            self.error.get_or_insert_with(|| self.limits.too_deep("array type", span(start, end)));
            return List::EMPTY;
        }
        sizes
    }

    /// Reads `name[a][b]` as a type after all, with `[]` after it if `unsized_last`.
    pub fn path_as_type(&mut self, path: ExprId, unsized_last: bool) -> TypeId {
        let Span { start, end } = self.ast[path].span;
        let mark = self.open.sizes.len();
        self.open.sizes.extend(unsized_last.then_some(None));
        let mut rest = path;
        let base = loop {
            match self.ast[rest].kind {
                ExprKind::Index(array, size) => {
                    self.open.sizes.push(Some(size));
                    rest = array;
                }
                ExprKind::Type(ty) => {
                    self.open.sizes.extend(self.ast[self.ast[ty].sizes].iter().rev());
                    break self.ast[ty].base;
                }
                ExprKind::Name(symbol) => break BaseType::Named(symbol),
                _ => unreachable!("the grammar makes a path of names, types and indices alone"),
            }
        };
        self.open.sizes[mark..].reverse();
        let sizes = self.sizes(Mark(mark as u32), start, end);
        self.ty(base, sizes, start, end)
    }

    /// `expression;`, which is a declaration if the expression is a type's keyword, or a sequence that starts with one.
    pub fn expression_statement(&mut self, expr: ExprId) -> StmtKind {
        let Expr { kind, span } = self.ast[expr];
        let variables = match kind {
            ExprKind::Type(ty) => Some(Variables { qualifiers: List::EMPTY, ty, declarators: List::EMPTY }),
            ExprKind::Sequence(parts) => self.sequence_as_variables(parts),
            _ => None,
        };
        let Some(variables) = variables else { return StmtKind::Expr(expr) };
        StmtKind::Declaration(self.declaration(DeclarationKind::Variables(variables), span.start, span.end))
    }

    /// Reads `float, a = 1.0, b[2]` as a declaration that leaves out its first declarator.
    fn sequence_as_variables(&mut self, parts: List<ExprId>) -> Option<Variables> {
        let first = self.ast[parts][0];
        let ExprKind::Type(_) = self.ast[self.start_of_path(first)].kind else { return None };
        let declarators: Option<Vec<_>> = (1..parts.len()).map(|at| self.declarator_of(self.ast[parts][at])).collect();
        let mark = Mark(self.open.declarators.len() as u32);
        self.open.declarators.extend(declarators?);
        let declarators = self.close(mark);
        Some(Variables { qualifiers: List::EMPTY, ty: self.path_as_type(first, false), declarators })
    }

    fn declarator_of(&mut self, expr: ExprId) -> Option<Declarator> {
        let (path, initializer) = match self.ast[expr].kind {
            ExprKind::Assign(None, path, value) => (path, Some(value)),
            _ => (expr, None),
        };
        let Expr { kind: ExprKind::Name(_) | ExprKind::Type(_), span } = self.ast[self.start_of_path(path)] else {
            return None;
        };
        let ty = self.path_as_type(path, false);
        let Type { base: BaseType::Named(symbol), sizes, .. } = self.ast[ty] else { return None };
        Some(Declarator { name: Name { symbol, span }, sizes, initializer })
    }

    /// What stands before all indices.
    fn start_of_path(&self, mut path: ExprId) -> ExprId {
        while let ExprKind::Index(array, _) = self.ast[path].kind {
            path = array;
        }
        path
    }

    pub fn condition_variable(
        &mut self,
        qualifiers: List<Qualifier>,
        ty: TypeId,
        name: Name,
        value: ExprId,
    ) -> Condition {
        let declarators = self.single(Declarator { name, sizes: List::EMPTY, initializer: Some(value) });
        let kind = DeclarationKind::Variables(Variables { qualifiers, ty, declarators });
        Condition::Declaration(self.add(Declaration { kind, span: self.ast[ty].span.to(self.ast[value].span) }))
    }

    pub fn attributed_prototype(&mut self, attributes: List<Setting>, id: Id<Prototype>) -> Id<Prototype> {
        self.ast.prototypes[id.index()].attributes[0] = attributes;
        id
    }

    pub fn spirv_list(&mut self, name: ExprId, values: Mark) -> SpirvOperand {
        let (Expr { kind, span }, values) = (self.ast[name], self.close(values));
        let ExprKind::Name(symbol) = kind else {
            self.refuse(span, "expected `extensions` or `capabilities` before this list");
            return SpirvOperand::Plain(name);
        };
        SpirvOperand::List(Name { symbol, span }, values)
    }

    pub fn attributed(&mut self, attributes: List<Setting>, id: StmtId) -> StmtId {
        let stmt = &mut self.ast.stmts[id.index()];
        let earlier = std::mem::replace(&mut stmt.attributes, attributes);
        let Stmt { kind, span, .. } = *stmt;
        use StmtKind::{DoWhile, For, If, Switch, While};
        if !earlier.is_empty() || !matches!(kind, If(..) | Switch(..) | While(..) | DoWhile(..) | For { .. }) {
            self.refuse(
                span,
                "one list of attributes may stand before an `if`, a `switch` or a loop, and nowhere else",
            );
        }
        id
    }
}
