//! Expressions, with no more parentheses than they need.

use glsl_dialect::feature;
use glsl_ir::library::Function;
use glsl_ir::{Expr, ExprId, ExprKind, Flags, Op, Scalar, Storage, Texture, Type, VarId};
use smallvec::SmallVec;

use super::Printer;
use crate::glsl::spelling::{self, Form, Precedence};
use crate::glsl::trees::{as_variable, operands_of};

type Operands = SmallVec<[ExprId; 4]>;

/// How seldom a value changes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Steadiness {
    Varying,
    Uniform,
    Constant,
}

impl Printer<'_> {
    /// Writes an expression where any may stand.
    pub(super) fn expr(&mut self, id: ExprId) {
        self.operand(id, |_| false);
    }

    /// Writes an expression, in parentheses if `is_too_loose` says so of its outermost operator.
    fn operand(&mut self, id: ExprId, is_too_loose: impl FnOnce(Precedence) -> bool) {
        let is_declared_so = |variable: VarId| self.module[variable].decorations.flags.contains(Flags::NONUNIFORM);
        let is_marked = self.module[id].flags.contains(Flags::NONUNIFORM)
            && !as_variable(self.module, id).is_some_and(is_declared_so);
        let (opening, closing) = if is_marked {
            self.need_feature(&feature::NONUNIFORM);
            ("nonuniformEXT(", ")")
        } else if is_too_loose(self.precedence(id)) {
            ("(", ")")
        } else {
            ("", "")
        };
        self.put(opening);
        self.node(id, Self::postfix_operand);
        self.put(closing);
    }

    pub(super) fn postfix_operand(&mut self, id: ExprId) {
        self.operand(id, |own| own < Precedence::Postfix);
    }

    /// Writes what is assigned to, or passed to an intrinsic as memory.
    pub(super) fn place(&mut self, id: ExprId) {
        if self.module.is_place(id) { self.node(id, Self::place) } else { self.postfix_operand(id) }
    }

    fn precedence(&self, id: ExprId) -> Precedence {
        match self.module[id].kind {
            ExprKind::Constant(constant) => self.constant_precedence(&self.module.constants[constant]),
            ExprKind::Operation(..) => match self.form(id) {
                Some((Form::Prefix(_), _)) => Precedence::Prefix,
                Some((Form::Infix(_, precedence), _)) => precedence,
                Some((Form::Conditional, _)) => Precedence::Conditional,
                _ => Precedence::Postfix,
            },
            _ => Precedence::Postfix,
        }
    }

    /// `write_base` writes what an element or a member is taken from.
    fn node(&mut self, id: ExprId, write_base: fn(&mut Self, ExprId)) {
        let module = self.module;
        let Expr { kind, ty, .. } = module[id];
        match kind {
            ExprKind::Constant(constant) => self.constant(ty, &module.constants[constant].bits),
            ExprKind::Variable(_) | ExprKind::Element(..) if self.is_in_selector(id) => {
                self.selector(id, ty, &mut Vec::new())
            }
            ExprKind::Variable(variable) => self.text.push_str(self.names.variable(variable)),
            ExprKind::Element(base, index) => {
                write_base(self, base);
                self.put("[");
                self.expr(index);
                self.put("]");
            }
            ExprKind::Member(base, at) => {
                if !as_variable(module, base).is_some_and(|block| self.names.variable(block).is_empty()) {
                    write_base(self, base);
                    self.put(".");
                }
                let owner = module.ty(base).as_struct().expect("only a struct has members");
                self.text.push_str(self.names.member(module, owner, at as usize));
            }
            ExprKind::Swizzle(base, _) if module.ty(base).is_scalar() => self.construction(ty, &[base]),
            ExprKind::Swizzle(base, lanes) => {
                self.postfix_operand(base);
                self.lanes(lanes.iter().copied());
            }
            ExprKind::Deref(reference) => self.postfix_operand(reference),
            ExprKind::Construct(parts) => self.construction(ty, &module[parts]),
            ExprKind::Operation(op, _) => self.operation(id, op),
            ExprKind::Texture(texture) => self.texture(texture, ty),
        }
    }

    pub(super) fn lanes(&mut self, lanes: impl Iterator<Item = u8>) {
        self.put(".");
        self.text.extend(lanes.map(|lane| ['x', 'y', 'z', 'w'][usize::from(lane)]));
    }

    pub(super) fn arguments(&mut self, arguments: &[ExprId]) {
        self.list(arguments.iter().copied(), Self::expr);
    }

    pub(super) fn construction(&mut self, ty: Type, parts: &[ExprId]) {
        self.constructor_name(ty);
        // glslang converts to floats of 4 bits only where all arguments are constant.
        let takes_literals = ty.is_vector() && ty.scalar() != Scalar::E2M1;
        self.list(parts, |this, &part| match this.module.as_constant(part) {
            Some(lanes) if takes_literals && lanes.ty.is_vector() && lanes.ty.scalar() == ty.scalar() => {
                for (at, lane) in lanes.components().enumerate() {
                    this.put(if at > 0 { ", " } else { "" });
                    this.literal(lane);
                }
            }
            _ => this.expr(part),
        });
    }

    /// How an operation is written, with its operands in the order of the text.
    pub(super) fn form(&self, id: ExprId) -> Option<(Form, Operands)> {
        let module = self.module;
        let ExprKind::Operation(op, operands) = module[id].kind else { return None };
        let whole_comparison = match op {
            Op::All => operands_of(module, operands[0], Op::Equal).map(|sides| ("==", sides)),
            Op::Any => operands_of(module, operands[0], Op::NotEqual).map(|sides| ("!=", sides)),
            _ => None,
        };
        let (form, mut operands) = match whole_comparison {
            Some((text, sides @ [_, _])) => (Form::Infix(text, Precedence::Equality), Operands::from_slice(&sides)),
            None => {
                let types: SmallVec<[Type; 4]> = operands.iter().map(|&operand| module.ty(operand)).collect();
                (spelling::operation(op, &types, module.ty(id), &self.needs.dialect)?, Operands::from_slice(&operands))
            }
        };
        // People write what varies first: `x > 0.0`, not `0.0 < x`.
        let mirrored = spelling::mirrored(form).filter(|mirrored| {
            self.steadiness(operands[0]) > self.steadiness(operands[1])
                && mirrored.function().is_none_or(|name| !self.interface.hides(name))
        });
        if mirrored.is_some() || form == Form::Mix {
            operands.reverse();
        }
        Some((mirrored.unwrap_or(form), operands))
    }

    fn steadiness(&self, id: ExprId) -> Steadiness {
        match self.module[id].kind {
            ExprKind::Constant(_) => Steadiness::Constant,
            ExprKind::Variable(variable) if self.module[variable].storage == Storage::Uniform => Steadiness::Uniform,
            _ => Steadiness::Varying,
        }
    }

    fn operation(&mut self, id: ExprId, op: Op) {
        // Only the initializer of a specialization constant is not legalized.
        let Some((form, operands)) = self.form(id) else {
            return self.refuse(format_args!("`{}` in the value of a specialization constant", op.name()));
        };
        self.need_operand_types(id, op, &operands);
        match form {
            Form::Prefix(text) => {
                self.put(text);
                self.postfix_operand(operands[0]);
            }
            Form::Infix(text, precedence) => {
                self.operand(operands[0], |own| own < precedence);
                self.text.extend([" ", text, " "]);
                self.operand(operands[1], |own| own <= precedence);
            }
            Form::Conditional => {
                self.operand(operands[0], |own| own == Precedence::Conditional);
                self.put(" ? ");
                self.operand(operands[1], |own| own == Precedence::Conditional);
                self.put(" : ");
                self.expr(operands[2]);
            }
            Form::Constructor => self.construction(self.module.ty(id), &operands),
            Form::Call(name) => self.call(name, &operands),
            Form::Mix => self.call("mix", &operands),
        }
    }

    /// Notes what an operation needs for the sake of its types.
    fn need_operand_types(&mut self, id: ExprId, op: Op, operands: &[ExprId]) {
        let types = [operands[0], id].map(|each| self.module.ty(each));
        if !types.iter().all(|ty| ty.is_numeric()) {
            if op == Op::Bitcast && types.iter().any(|ty| ty.is_vector()) {
                self.need_feature(&feature::REFERENCE_AS_UVEC2);
            }
        } else if op != Op::Convert {
            // A type that is only stored comes without arithmetic.
            types.iter().for_each(|ty| self.need_name(ty.scalar().name(), ty.scalar().computed()));
        }
    }

    fn call(&mut self, name: &str, arguments: &[ExprId]) {
        self.put(name);
        self.arguments(arguments);
    }

    fn texture(&mut self, texture: Texture, result: Type) {
        let module = self.module;

        let function = spelling::texture(texture, result, module);
        self.put(&function.name);
        let arguments = spelling::texture_arguments(texture, None, module);
        let types: SmallVec<[Type; 8]> = arguments.iter().map(|&argument| module.ty(argument)).collect();
        let built_in = Function::named(&function.name);
        self.need(format_args!("`{}` on `{}`", function.name, types[0]), |dialect| {
            built_in.is_some_and(|built_in| built_in.exact(dialect, &module.types, &types).is_some())
        });
        self.arguments(&arguments);
        if function.is_too_wide {
            self.put(".x");
        }
    }
}
