//! The syntax tree. Nodes are `Copy` and live in flat vectors: `ast[id]` is a node and `&ast[list]` a slice.
//!
//! The parser refuses nesting deeper than [`Limits::nesting`](crate::Limits::nesting), for expressions and for
//! statements each, so a walk may recurse. Three kinds of chain do not count as nesting, and must be walked by a loop:
//! the left operands of [`ExprKind::Binary`], `else if`, and lists. A braced body counts as one level with the
//! statement that it belongs to.
//!
//! Keywords and literals have been checked against the dialect. All else (operators, initializer lists, arrays of
//! arrays, attributes, which qualifiers go where) is left to the checker.

use std::ops::Index;

pub use glsl_dialect::{BuiltinType, QualifierWord, Scalar, Special, SpirvWord, YuvStandard};

pub use crate::arena::{Id, List};
pub use crate::operator::{BinaryOp, UnaryOp};
use crate::{Span, Symbol};

/// Names an expression.
pub type ExprId = Id<Expr>;
/// Names a statement.
pub type StmtId = Id<Stmt>;
/// Names a type as written.
pub type TypeId = Id<Type>;
/// The sizes in `[2][]`, outermost first; `None` where the brackets are empty.
pub type ArraySizes = List<Option<ExprId>>;

/// A name and where it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name {
    /// The text.
    pub symbol: Symbol,
    /// The place.
    pub span: Span,
}

/// What a shader consists of.
#[derive(Clone, Copy, Debug)]
pub enum Item {
    /// A declaration at global scope.
    Declaration(Id<Declaration>),
    /// A function with its body, which shares the parameters' scope, and where that body stands.
    Function(Id<Prototype>, List<StmtId>, Span),
}

/// A function's result, name and parameters.
#[derive(Clone, Copy, Debug)]
pub struct Prototype {
    /// The result's qualifiers.
    pub qualifiers: List<Qualifier>,
    /// The result's type.
    pub result: TypeId,
    /// The function's name.
    pub name: Name,
    /// Empty for `(void)` too.
    pub parameters: List<Parameter>,
    /// The `[[attributes]]` before it and after its parameters.
    pub attributes: [List<Setting>; 2],
}

/// One parameter of a function.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// In source order.
    pub qualifiers: List<Qualifier>,
    /// The type before the name.
    pub ty: TypeId,
    /// The name, if it has one.
    pub name: Option<Name>,
    /// The sizes after the name, which go outside the type's own.
    pub sizes: ArraySizes,
}

/// A declaration, global or local.
#[derive(Clone, Copy, Debug)]
pub struct Declaration {
    /// Which kind.
    pub kind: DeclarationKind,
    /// The place.
    pub span: Span,
}

/// The kinds of declaration.
#[derive(Clone, Copy, Debug)]
pub enum DeclarationKind {
    /// `const float a = 1.0, b[2];`, or with no declarators `struct S { int a; };`
    Variables(Variables),
    /// `uniform Block { mat4 m; } instance[2];`
    Block(Block),
    /// `invariant a, b;`, `layout(buffer_reference) buffer Node;`, or with no names `layout(triangles) in;`
    Qualify(List<Qualifier>, List<Name>),
    /// `precision highp float;`. The word is one of the three precisions.
    Precision(QualifierWord, TypeId),
    /// `float f(int);`
    Prototype(Id<Prototype>),
}

/// Variables or members that share a type.
#[derive(Clone, Copy, Debug)]
pub struct Variables {
    /// In source order.
    pub qualifiers: List<Qualifier>,
    /// The type before the names.
    pub ty: TypeId,
    /// The names. Those of members have no initializer.
    pub declarators: List<Declarator>,
}

/// `name[2] = initializer`
#[derive(Clone, Copy, Debug)]
pub struct Declarator {
    /// The variable's name.
    pub name: Name,
    /// The sizes after the name, which go outside the type's own.
    pub sizes: ArraySizes,
    /// An expression or an [`ExprKind::InitializerList`].
    pub initializer: Option<ExprId>,
}

/// An interface block.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// In source order.
    pub qualifiers: List<Qualifier>,
    /// The block's name.
    pub name: Name,
    /// At least one.
    pub members: List<Variables>,
    /// The instance's name.
    pub instance: Option<Name>,
    /// The sizes after the instance's name.
    pub sizes: ArraySizes,
}

/// A type as written.
#[derive(Clone, Copy, Debug)]
pub struct Type {
    /// What stands before any brackets.
    pub base: BaseType,
    /// The sizes in `float[2]`.
    pub sizes: ArraySizes,
    /// The place.
    pub span: Span,
}

/// A type without its array sizes.
#[derive(Clone, Copy, Debug)]
pub enum BaseType {
    /// A keyword.
    Builtin(BuiltinType),
    /// A name, which should be a struct's or a buffer reference's.
    Named(Symbol),
    /// `struct Name { members }`, with at least one member.
    Struct(Option<Name>, List<Variables>),
    /// `coopmat<parameters>`. A parameter may be an [`ExprKind::Type`].
    Generic(Special, List<ExprId>),
    /// `spirv_type(operands)`
    Spirv(List<SpirvOperand>),
}

/// One qualifier.
#[derive(Clone, Copy, Debug)]
pub struct Qualifier {
    /// Which one.
    pub kind: QualifierKind,
    /// The place.
    pub span: Span,
}

/// The kinds of qualifier.
#[derive(Clone, Copy, Debug)]
pub enum QualifierKind {
    /// A keyword.
    Word(QualifierWord),
    /// `layout(...)`
    Layout(List<Setting>),
    /// `spirv_decorate(operands)` and the like.
    Spirv(SpirvWord, List<SpirvOperand>),
    /// `subroutine(types)`, or with no types `subroutine`.
    Subroutine(List<Name>),
}

/// An operand after a word of `GL_EXT_spirv_intrinsics`.
#[derive(Clone, Copy, Debug)]
pub enum SpirvOperand {
    /// An expression, an [`ExprKind::Type`], or as an assignment `name = value`.
    Plain(ExprId),
    /// `spirv_id value`
    Id(Name, ExprId),
    /// `name = [values]`
    List(Name, List<ExprId>),
}

/// `name` or `name = value` in a layout qualifier (`shared` is a name there); `name` or `name(value)` in `[[...]]`.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// As written, in any case.
    pub name: Name,
    /// The value, if there is one.
    pub value: Option<ExprId>,
}

/// A statement.
#[derive(Clone, Copy, Debug)]
pub struct Stmt {
    /// Which kind.
    pub kind: StmtKind,
    /// The `[[attributes]]` before an `if`, a `switch` or a loop.
    pub attributes: List<Setting>,
    /// The place.
    pub span: Span,
}

/// The kinds of statement.
#[derive(Clone, Copy, Debug)]
pub enum StmtKind {
    /// `;`
    Empty,
    /// `expression;`
    Expr(ExprId),
    /// A local declaration.
    Declaration(Id<Declaration>),
    /// `{ statements }`
    Block(List<StmtId>),
    /// `if (condition) then else otherwise`
    If(ExprId, StmtId, Option<StmtId>),
    /// `switch (selector) { statements }`, the labels among the statements.
    Switch(ExprId, List<StmtId>),
    /// `case value:`, wherever it stands.
    Case(ExprId),
    /// `default:`, wherever it stands.
    Default,
    /// `while (condition) body`
    While(Condition, StmtId),
    /// `do body while (condition);`
    DoWhile(StmtId, ExprId),
    /// `for (init condition; step) body`
    For {
        /// An empty statement, an expression or a declaration.
        init: StmtId,
        /// Tested before each round.
        condition: Option<Condition>,
        /// Run after each round.
        step: Option<ExprId>,
        /// The body.
        body: StmtId,
    },
    /// `break;`
    Break,
    /// `continue;`
    Continue,
    /// `return value;`
    Return(Option<ExprId>),
    /// `discard;`
    Discard,
    /// `demote;`
    Demote,
    /// `terminateInvocation;`
    TerminateInvocation,
    /// `ignoreIntersectionEXT;`
    IgnoreIntersection,
    /// `terminateRayEXT;`
    TerminateRay,
}

/// The condition of a `while` or `for`.
#[derive(Clone, Copy, Debug)]
pub enum Condition {
    /// An expression.
    Expr(ExprId),
    /// `bool name = value`: [`DeclarationKind::Variables`] with one declarator, which has an initializer.
    Declaration(Id<Declaration>),
}

/// An expression. Parentheses leave no node.
#[derive(Clone, Copy, Debug)]
pub struct Expr {
    /// Which kind.
    pub kind: ExprKind,
    /// The place.
    pub span: Span,
}

/// The kinds of expression.
#[derive(Clone, Copy, Debug)]
pub enum ExprKind {
    /// `true` or `false`.
    Bool(bool),
    /// An integer literal: its type, and its bits, which fit that type's width and are not sign-extended.
    Int(Scalar, u64),
    /// A floating-point literal. An `F32` value has been rounded to that width; an `F16` value has not.
    Float(Scalar, f64),
    /// A string: the text between the quotes, with escapes resolved.
    String(Symbol),
    /// `itu_601` and the like.
    YuvStandard(YuvStandard),
    /// A variable's name.
    Name(Symbol),
    /// `-a`, `a++`
    Unary(UnaryOp, ExprId),
    /// `a + b`
    Binary(BinaryOp, ExprId, ExprId),
    /// `a = b`, or with an operator `a += b`.
    Assign(Option<BinaryOp>, ExprId, ExprId),
    /// `condition ? a : b`
    Conditional(ExprId, ExprId, ExprId),
    /// `a, b, c`
    Sequence(List<ExprId>),
    /// `a[i]`
    Index(ExprId, ExprId),
    /// `a.member` or `a.xyz`.
    Field(ExprId, Name),
    /// `a.length()`, the language's only method.
    Length(ExprId),
    /// `name(arguments)`: a function, `nonuniformEXT`, or the constructor of a named type. `f(void)` has no arguments.
    Call(Name, List<ExprId>),
    /// `vec4(arguments)`, `float[](arguments)` or `Name[2](arguments)`.
    Construct(TypeId, List<ExprId>),
    /// `{ a, b }`, only as an initializer or inside another list.
    InitializerList(List<ExprId>),
    /// A type where a value belongs, which is always an error: `x = float;` or `a[]`.
    Type(TypeId),
}

/// What the tree has a vector of.
pub(crate) trait Stored: Copy {
    fn storage(ast: &mut Ast) -> &mut Vec<Self>;
}

macro_rules! arenas {
    (nodes { $($nodes:ident: $node:ty,)* } lists { $($lists:ident: $element:ty,)* }) => {
        /// All nodes of one shader.
        #[derive(Clone, Debug, Default)]
        pub struct Ast {
            /// The shader's declarations and functions, in order.
            pub items: Vec<Item>,
            $(pub(crate) $nodes: Vec<$node>,)*
            $(pub(crate) $lists: Vec<$element>,)*
        }

        impl Ast {
            pub(crate) fn clear(&mut self) {
                self.items.clear();
                $(self.$nodes.clear();)*
                $(self.$lists.clear();)*
            }

            pub(crate) fn node_count(&self) -> usize {
                self.items.len() $(+ self.$nodes.len())* $(+ self.$lists.len())*
            }
        }

        $(impl Stored for $node {
            fn storage(ast: &mut Ast) -> &mut Vec<Self> {
                &mut ast.$nodes
            }
        })*

        $(impl Stored for $element {
            fn storage(ast: &mut Ast) -> &mut Vec<Self> {
                &mut ast.$lists
            }
        })*

        $(impl Index<Id<$node>> for Ast {
            type Output = $node;

            #[inline]
            fn index(&self, id: Id<$node>) -> &$node {
                &self.$nodes[id.index()]
            }
        })*

        $(impl Index<List<$element>> for Ast {
            type Output = [$element];

            #[inline]
            fn index(&self, list: List<$element>) -> &[$element] {
                &self.$lists[list.range()]
            }
        })*
    };
}

arenas! {
    nodes {
        exprs: Expr,
        stmts: Stmt,
        types: Type,
        declarations: Declaration,
        prototypes: Prototype,
    }
    lists {
        expr_lists: ExprId,
        stmt_lists: StmtId,
        sizes: Option<ExprId>,
        names: Name,
        qualifiers: Qualifier,
        settings: Setting,
        declarators: Declarator,
        members: Variables,
        parameters: Parameter,
        spirv_operands: SpirvOperand,
    }
}

impl Ast {
    /// Makes room, so that the busiest vectors will seldom grow for a source of this many bytes.
    pub(crate) fn reserve_for_source(&mut self, bytes: usize) {
        let lines = bytes.min(1 << 16) / 32;
        self.items.reserve(lines / 2);
        self.exprs.reserve(lines * 6);
        self.stmts.reserve(lines);
        self.types.reserve(lines);
        self.declarations.reserve(lines);
        self.expr_lists.reserve(lines * 2);
        self.stmt_lists.reserve(lines);
        self.qualifiers.reserve(lines / 2);
        self.declarators.reserve(lines);
    }

    /// The number of expressions, for sizing tables.
    pub fn expr_count(&self) -> usize {
        self.exprs.len()
    }
}
