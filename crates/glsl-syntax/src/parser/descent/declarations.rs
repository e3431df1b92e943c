//! Declarations, functions, qualifiers and types.

use glsl_dialect::Word;

use super::Descent;
use crate::ast::*;
use crate::lexeme::Punct;
use crate::parser::builder::span;
use crate::token::Token;

impl Descent<'_, '_> {
    /// A global declaration or a function.
    pub fn item(&mut self) -> Option<()> {
        if self.cursor.eat(Punct::Semicolon) {
            return Some(());
        }
        let start = self.cursor.start();
        let qualifiers = self.qualifiers()?;
        let kind = match (self.cursor.peek(), self.cursor.peek_second()) {
            (Token::Word(Word::Precision), &Token::Qualifier(word)) if qualifiers.is_empty() => {
                self.cursor.advance();
                self.cursor.advance();
                let ty = self.ty()?;
                self.builder.precision(word, ty)
            }
            (Token::Punct(Punct::Semicolon), _) => DeclarationKind::Qualify(qualifiers, List::EMPTY),
            (Token::Identifier(_), Token::Punct(Punct::OpenBrace)) if !qualifiers.is_empty() => {
                self.block(qualifiers)?
            }
            _ => {
                let ty = self.ty()?;
                if !matches!(self.cursor.peek_second(), Token::Punct(Punct::OpenParen))
                    || self.cursor.is_at(Punct::Semicolon)
                {
                    self.variables(qualifiers, ty)?
                } else {
                    let prototype = self.prototype(qualifiers, ty)?;
                    if self.cursor.is_at(Punct::OpenBrace) {
                        return self.function(prototype);
                    }
                    DeclarationKind::Prototype(prototype)
                }
            }
        };
        let declaration = self.end_declaration(kind, start)?;
        self.builder.item(Item::Declaration(declaration));
        Some(())
    }

    pub(super) fn local_declaration(&mut self) -> Option<Id<Declaration>> {
        let (start, qualifiers, ty) = (self.cursor.start(), self.qualifiers()?, self.ty()?);
        let kind = self.variables(qualifiers, ty)?;
        self.end_declaration(kind, start)
    }

    fn end_declaration(&mut self, kind: DeclarationKind, start: u32) -> Option<Id<Declaration>> {
        self.cursor.expect(Punct::Semicolon)?;
        Some(self.builder.declaration(kind, start, self.cursor.end))
    }

    fn variables(&mut self, qualifiers: List<Qualifier>, ty: TypeId) -> Option<DeclarationKind> {
        let is_only_a_struct = self.cursor.is_at(Punct::Semicolon) && self.builder.is_struct(ty);
        let declarators = if is_only_a_struct { List::EMPTY } else { self.list(Self::declarator)? };
        Some(DeclarationKind::Variables(Variables { qualifiers, ty, declarators }))
    }

    fn declarator(&mut self) -> Option<Declarator> {
        let (name, sizes) = (self.name()?, self.sizes()?);
        let initializer = if self.cursor.eat(Punct::Assign) { Some(self.initializer()?) } else { None };
        Some(Declarator { name, sizes, initializer })
    }

    fn initializer(&mut self) -> Option<ExprId> {
        let start = self.cursor.start();
        if !self.cursor.eat(Punct::OpenBrace) {
            return self.assignment();
        }
        let mark = self.builder.mark::<ExprId>();
        while !self.cursor.eat(Punct::CloseBrace) {
            let element = self.nested(Self::initializer)?;
            self.builder.append(mark, element);
            if !self.cursor.is_at(Punct::CloseBrace) {
                self.cursor.expect(Punct::Comma)?;
            }
        }
        let elements = self.builder.close(mark);
        Some(self.builder.expr(ExprKind::InitializerList(elements), start, self.cursor.end))
    }

    fn block(&mut self, qualifiers: List<Qualifier>) -> Option<DeclarationKind> {
        let (name, members, instance) = (self.name()?, self.members()?, self.name());
        let sizes = if instance.is_some() { self.sizes()? } else { List::EMPTY };
        Some(DeclarationKind::Block(Block { qualifiers, name, members, instance, sizes }))
    }

    fn members(&mut self) -> Option<List<Variables>> {
        self.braces(Self::member).filter(|members| !members.is_empty())
    }

    fn member(&mut self) -> Option<Variables> {
        let (qualifiers, ty) = (self.qualifiers()?, self.ty()?);
        let declarators =
            self.list(|this| Some(Declarator { name: this.name()?, sizes: this.sizes()?, initializer: None }))?;
        self.cursor.expect(Punct::Semicolon)?;
        Some(Variables { qualifiers, ty, declarators })
    }

    fn prototype(&mut self, qualifiers: List<Qualifier>, result: TypeId) -> Option<Id<Prototype>> {
        let name = self.name()?;
        self.cursor.expect(Punct::OpenParen)?;
        let parameters = if self.cursor.is_at(Punct::CloseParen) {
            List::EMPTY
        } else {
            let mark = self.commas(Self::parameter)?;
            self.builder.parameters(mark)
        };
        self.cursor.expect(Punct::CloseParen)?;
        Some(self.builder.add(Prototype { qualifiers, result, name, parameters, attributes: [List::EMPTY; 2] }))
    }

    fn parameter(&mut self) -> Option<Parameter> {
        let (qualifiers, ty, name) = (self.qualifiers()?, self.ty()?, self.name());
        Some(Parameter { qualifiers, ty, name, sizes: if name.is_some() { self.sizes()? } else { List::EMPTY } })
    }

    fn function(&mut self, prototype: Id<Prototype>) -> Option<()> {
        let (start, body) = (self.cursor.start(), self.statements()?);
        self.builder.function(prototype, body, start, self.cursor.end);
        Some(())
    }

    /// No qualifier holds another, so they go straight to their list.
    fn qualifiers(&mut self) -> Option<List<Qualifier>> {
        let mut qualifiers = List::EMPTY;
        loop {
            let start = self.cursor.start();
            let kind = match *self.cursor.peek() {
                Token::Qualifier(word) => QualifierKind::Word(word),
                Token::Word(Word::Layout) => {
                    self.cursor.advance();
                    self.cursor.expect(Punct::OpenParen)?;
                    let settings = self.list(Self::layout_setting)?;
                    self.cursor.is_at(Punct::CloseParen).then_some(QualifierKind::Layout(settings))?
                }
                _ => return Some(qualifiers),
            };
            self.cursor.advance();
            qualifiers = qualifiers.up_to(self.builder.add(Qualifier { kind, span: span(start, self.cursor.end) }));
        }
    }

    fn layout_setting(&mut self) -> Option<Setting> {
        let name = self.name()?;
        Some(Setting { name, value: if self.cursor.eat(Punct::Assign) { Some(self.assignment()?) } else { None } })
    }

    fn ty(&mut self) -> Option<TypeId> {
        let start = self.cursor.start();
        let base = match *self.cursor.peek() {
            Token::Identifier(symbol) => {
                self.cursor.advance();
                BaseType::Named(symbol)
            }
            Token::Word(Word::Struct) => {
                self.cursor.advance();
                BaseType::Struct(self.name(), self.members()?)
            }
            _ => self.builtin_type()?,
        };
        let sizes = self.sizes()?;
        Some(self.builder.ty(base, sizes, start, self.cursor.end))
    }

    #[inline]
    pub(super) fn builtin_type(&mut self) -> Option<BaseType> {
        let base = match (self.cursor.peek(), self.cursor.peek_second()) {
            (&Token::Type(ty), _) => BaseType::Builtin(ty),
            (&Token::Generic(kind), Token::OpenAngle) => self.generic_type(kind)?,
            _ => return None,
        };
        self.cursor.advance();
        Some(base)
    }

    /// All but the `>`.
    #[cold]
    fn generic_type(&mut self, kind: Special) -> Option<BaseType> {
        self.cursor.advance();
        self.cursor.advance();
        let parameters = self.list(Self::assignment)?;
        matches!(self.cursor.peek(), Token::CloseAngle).then_some(BaseType::Generic(kind, parameters))
    }

    #[inline(always)]
    fn sizes(&mut self) -> Option<ArraySizes> {
        if self.cursor.is_at(Punct::OpenBracket) { self.some_sizes() } else { Some(List::EMPTY) }
    }

    #[inline(never)]
    fn some_sizes(&mut self) -> Option<ArraySizes> {
        let (start, mark) = (self.cursor.start(), self.builder.mark::<Option<ExprId>>());
        while self.cursor.eat(Punct::OpenBracket) {
            let size = if self.cursor.is_at(Punct::CloseBracket) { None } else { Some(self.assignment()?) };
            self.cursor.expect(Punct::CloseBracket)?;
            self.builder.append(mark, size);
        }
        Some(self.builder.sizes(mark, start, self.cursor.end))
    }
}
