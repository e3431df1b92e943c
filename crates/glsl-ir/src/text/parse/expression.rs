//! Reads expressions. One that is ill-typed becomes `void`, for the validator to explain.

use super::{Parser, look_up};
use crate::text::sexpr::{Item, Items, Parsed};
use crate::text::spelling;
use crate::validate::texture_type;
use crate::{Constant, ExprId, ExprKind, Flags, MAX_EXPRESSION_DEPTH, Op, Operands, Role, Swizzle, TextureOp, Type};

impl<'t> Parser<'t> {
    /// Reads an expression that has `depth` others around it.
    pub(super) fn expression(&mut self, item: Item<'t>, depth: u8) -> Parsed<ExprId> {
        if depth >= MAX_EXPRESSION_DEPTH {
            return Err(item.error(format_args!("expressions nest deeper than {MAX_EXPRESSION_DEPTH}")));
        }
        let Some(mut items) = item.as_list() else { return self.leaf(item) };
        let flags = leading_flags(&mut items);
        let head = items.expect("an expression")?;
        let id = match items.peek() {
            None if flags.is_some() => self.leaf(head)?,
            _ => self.compound(head, items, depth + 1)?,
        };
        self.module.exprs[id].flags = flags.unwrap_or_default();
        Ok(id)
    }

    pub(super) fn expressions(&mut self, items: Items<'t>, depth: u8) -> Parsed<Vec<ExprId>> {
        let mut ids = Vec::new();
        for item in items {
            ids.push(self.expression(item, depth)?);
        }
        Ok(ids)
    }

    fn leaf(&mut self, item: Item<'t>) -> Parsed<ExprId> {
        item.word("a literal or a declared variable", |word| match self.scope.get(word).or(self.globals.get(word)) {
            // A global is `void` until its own line is read.
            Some(&variable) => (self.module[variable].ty != Type::VOID).then(|| self.module.variable(variable)),
            None => spelling::literal(word).map(|value| self.module.constant(value)),
        })
    }

    fn compound(&mut self, head: Item<'t>, mut items: Items<'t>, depth: u8) -> Parsed<ExprId> {
        match head.text() {
            "element" | "member" | "swizzle" | "deref" => self.access(head.text(), items, depth),
            "construct" => self.construction(items, depth),
            "texture" => self.texture(items, depth),
            "function" => {
                let function = look_up(&self.functions, items.only("a function")?, "a function")?;
                Ok(self.module.function_name(function))
            }
            "constant" => self.ty(items.expect("a type")?).and_then(|ty| self.constant(head, ty, items)),
            word if let Some(op) = Op::from_name(word) => self.operation(op, items, depth),
            _ => self.constant(head, head.word("an operation or a type", spelling::built_in_type)?, items),
        }
    }

    fn access(&mut self, head: &str, mut items: Items<'t>, depth: u8) -> Parsed<ExprId> {
        let base = self.expression(items.expect("an expression")?, depth)?;
        let whole = self.module.ty(base);
        let (kind, ty) = match head {
            "element" => {
                let index = self.expression(items.only("an index")?, depth)?;
                (ExprKind::Element(base, index), self.module.types.element(whole))
            }
            "member" => {
                let members = whole.as_struct().and_then(|id| self.members.get(&id));
                let position = |word: &str| word.parse().ok().or_else(|| members?.get(word).copied());
                let index = items.only("a member")?.word("a member", position)?;
                (ExprKind::Member(base, index), self.module.types.part(whole, index))
            }
            "swizzle" => {
                let lanes = Swizzle::new(items.only("lanes")?.word("one to four of `xyzw`", spelling::lanes)?);
                (ExprKind::Swizzle(base, lanes), Some(whole.with_size(lanes.len() as u8)))
            }
            _ => return items.finish().map(|()| self.module.deref(base)),
        };
        Ok(self.module.add_expr(kind, ty.unwrap_or(Type::VOID), Flags::empty()))
    }

    fn construction(&mut self, mut items: Items<'t>, depth: u8) -> Parsed<ExprId> {
        let ty = self.ty(items.expect("a type")?)?;
        let parts = self.expressions(items, depth)?;
        let parts = self.module.add_list(&parts);
        Ok(self.module.add_expr(ExprKind::Construct(parts), ty, Flags::empty()))
    }

    fn operation(&mut self, op: Op, mut items: Items<'t>, depth: u8) -> Parsed<ExprId> {
        let given = if op.needs_result_type() { Some(self.ty(items.expect("a type")?)?) } else { None };
        if let Some(fifth) = items.clone().nth(4) {
            return Err(fifth.unexpected("`)`"));
        }
        let operands = self.expressions(items, depth)?;
        let types: Vec<Type> = operands.iter().map(|&operand| self.module.ty(operand)).collect();
        let ty = given.or(op.result_type(&types, None).ok()).unwrap_or(Type::VOID);
        Ok(self.module.add_expr(ExprKind::Operation(op, Operands::new(&operands)), ty, Flags::empty()))
    }

    /// The image and the coordinate need no role.
    fn texture(&mut self, mut items: Items<'t>, depth: u8) -> Parsed<ExprId> {
        let op = items.word("a texture operation", TextureOp::from_name)?;
        let stated = items.clause("result").map(|clause| self.ty(clause.only("a type")?)).transpose()?;
        let mut operands: Vec<(Role, ExprId)> = Vec::new();
        for item in items {
            let (role, value) = match item.as_form().and_then(|(word, rest)| Some((Role::from_name(word)?, rest))) {
                Some((role, rest)) => (role, rest.only("an expression")?),
                None => (if operands.is_empty() { Role::Image } else { Role::Coordinate }, item),
            };
            if operands.iter().any(|&(earlier, _)| earlier == role) {
                return Err(item.error(format_args!("there already is a `{}`", role.name())));
            }
            operands.push((role, self.expression(value, depth)?));
        }
        let id = self.module.texture(op, Type::VOID, &operands);
        let image = operands.iter().find(|(role, _)| *role == Role::Image);
        if let Some(image) = image.and_then(|&(_, image)| self.module.ty(image).as_image()) {
            let compares = operands.iter().any(|(role, _)| *role == Role::Reference);
            self.module.exprs[id].ty = stated.unwrap_or(texture_type(op, image, compares));
        }
        Ok(id)
    }

    /// Reads every component, or for a vector one that stands for all.
    #[inline(never)]
    fn constant(&mut self, head: Item<'t>, ty: Type, items: Items<'t>) -> Parsed<ExprId> {
        let mut words: Vec<Item<'t>> = items.collect();
        let count = self.module.types.components(ty) as usize;
        if ty.is_vector() && words.len() == 1 {
            words = words.repeat(count);
        }
        if words.len() != count {
            return Err(head.error(format_args!("this constant needs {count} components, not {}", words.len())));
        }
        let components = words.iter().zip(spelling::scalars(ty, &self.module.types)).map(|(item, scalar)| {
            let value = item.as_atom().and_then(|word| spelling::component(scalar, word));
            value.map(|value| value.bits).ok_or_else(|| item.unexpected(&format!("a literal `{}`", scalar.name())))
        });
        let bits = components.collect::<Parsed<_>>()?;
        Ok(self.module.constant(Constant { ty, bits }))
    }
}

/// Takes the flags that start a list, if there are any. `plain` is none, for a variable that is declared with some.
fn leading_flags(items: &mut Items<'_>) -> Option<Flags> {
    let mut flags = None;
    while items.clone().nth(1).is_some()
        && let Some(flag) = items.optional_word(|word| spelling::flag(word).or((word == "plain").then(Flags::empty)))
    {
        flags = Some(flags.unwrap_or(flag) | flag);
    }
    flags
}
