//! Fits each operation to the function or operator that spells it, or replaces it by a formula.

use glsl_dialect::Dialect;
use glsl_ir::edit::{Temporaries, with_operands};

use glsl_ir::{
    Expr, ExprId, ExprKind, Flags, Function, Module, Name, Op, Operands, Scalar, StmtKind, Storage, Type, Variable,
};
use smallvec::SmallVec;

use super::{Context, Legalizer};
use crate::glsl::extensions::extension_for;
use crate::glsl::names::Interface;
use crate::glsl::spelling::{self, Form};
use crate::glsl::trees::{any_node, as_variable, is_volatile};
use crate::lower::{Instance, Nature, Repertoire, Sink};

/// The operations that the version spells.
struct Spelled(Dialect);

impl Repertoire for Spelled {
    fn has(&self, Instance { op, operands, result }: &Instance) -> bool {
        spelling::operation(*op, operands, *result, &self.0).is_some()
    }
}

/// The operations that the version spells with a name that nothing hides.
struct Visible<'a> {
    dialect: Dialect,
    interface: &'a Interface,
}

impl Repertoire for Visible<'_> {
    fn has(&self, Instance { op, operands, result }: &Instance) -> bool {
        let form = spelling::operation(*op, operands, *result, &self.dialect);
        form.is_some_and(|form| form.function().is_none_or(|name| !self.interface.hides(name)))
    }

    /// A wrapper is better than the other formulas.
    fn accepts(&self, nature: Nature) -> bool {
        nature == Nature::Plain
    }
}

/// Legalizes the steps of a formula.
struct Steps<'a, 'm> {
    legalizer: &'a mut Legalizer<'m>,
    context: Context,
}

impl AsMut<Module> for Steps<'_, '_> {
    fn as_mut(&mut self) -> &mut Module {
        self.legalizer.module
    }
}

impl Sink for Steps<'_, '_> {
    fn finish(&mut self, node: ExprId) -> ExprId {
        self.legalizer.operation(node, self.context)
    }

    fn share(&mut self, value: ExprId) -> ExprId {
        self.legalizer.share(value)
    }
}

impl Legalizer<'_> {
    /// Legalizes an operation whose operands are legal.
    #[inline(never)]
    pub(super) fn operation(&mut self, node: ExprId, context: Context) -> ExprId {
        let node = self.keep_from_folding(node);
        let node = if self.keeps_precision(context) { self.keep_precision(node) } else { node };
        let Expr { kind: ExprKind::Operation(op, operands), ty, flags, .. } = self.module[node] else { return node };
        let mut operands = SmallVec::<[ExprId; 4]>::from_slice(&operands);
        let types: SmallVec<[Type; 4]> = operands.iter().map(|&operand| self.module.ty(operand)).collect();
        let form = spelling::operation(op, &types, ty, &self.module.dialect());
        if let Some(name) = form.and_then(Form::function).filter(|name| self.is_hidden(name)) {
            return self.avoid_hidden(name, node, &Instance::new(op, &types, ty), context);
        }
        match (op, form) {
            (Op::VectorInsert, _) => {
                let vector = self.save_as(operands[0], flags);
                let lane = self.module.element(vector, operands[2]);
                self.store(lane, operands[1]);
                return vector;
            }
            (_, None) => return self.replace_by_formula(node, &Instance::new(op, &types, ty), context),
            (Op::FrexpSig | Op::FrexpExp, Some(Form::Call(name))) => {
                let [significand, exponent] = [types[0], types[0].with_scalar(Scalar::I32)].map(|ty| self.full(ty));
                operands.push(exponent);
                self.call_built_in(name, &operands, &[exponent], Some(significand));
                return if op == Op::FrexpSig { significand } else { exponent };
            }
            (Op::MulHigh, Some(Form::Call(name))) => {
                let [high, low] = [ty; 2].map(|ty| self.full(ty));
                operands.extend([high, low]);
                self.call_built_in(name, &operands, &[high, low], None);
                return high;
            }
            (Op::Add, _) if self.is_negative(operands[1]) => {
                operands[1] = self.module.operation(Op::Neg, &operands[1..]);
                return self.module.add_expr(ExprKind::Operation(Op::Sub, Operands::new(&operands)), ty, flags);
            }
            (Op::Clamp, _) => self.same_shape(&mut operands[1..], ty),
            (Op::Smoothstep, _) => self.same_shape(&mut operands[..2], ty),
            (Op::BitfieldExtract | Op::BitfieldInsert, _) => {
                let counts = &mut operands[op.arity() - 2..];
                counts.iter_mut().for_each(|count| *count = self.module.convert(*count, Scalar::I32));
            }
            (Op::And | Op::Or, _) | (_, Some(Form::Conditional)) => self.evaluate_always(&mut operands[1..]),
            _ => {}
        }
        with_operands(self.module, node, &operands)
    }

    /// An operation on constants was left to the GPU, and would be a constant expression to the next compiler.
    fn keep_from_folding(&mut self, node: ExprId) -> ExprId {
        let Expr { kind: ExprKind::Operation(op, operands), ty, flags, .. } = self.module[node] else { return node };
        let spells_narrow_constant = op == Op::Convert && ty.scalar().width() < 32;
        if spells_narrow_constant || operands.iter().any(|&operand| self.module.as_constant(operand).is_none()) {
            return node;
        }
        let mut operands = SmallVec::<[ExprId; 4]>::from_slice(&operands);
        let is_bool = self.module.ty(operands[0]).scalar() == Scalar::Bool;
        operands[0] = self.save_as(operands[0], if is_bool { Flags::empty() } else { flags.precision() });
        with_operands(self.module, node, &operands)
    }

    fn is_negative(&self, expr: ExprId) -> bool {
        self.module.as_constant(expr).is_some_and(|value| value.components().all(|each| each.float() < 0.0))
    }

    /// What stands for `node`, whose function `name` is hidden.
    fn avoid_hidden(&mut self, name: &str, node: ExprId, instance: &Instance, context: Context) -> ExprId {
        // A formula may round differently, and a driver may fold `x != x` away.
        let needs_function =
            self.module[node].flags.intersects(Flags::EXACT) || matches!(instance.op, Op::IsNan | Op::IsInf);
        if let Some(interface) = self.hidden
            && !needs_function
            && let Some(formula) =
                self.for_hidden.find(instance, &Visible { dialect: self.module.dialect(), interface })
        {
            return formula.replace(&mut Steps { legalizer: self, context }, node);
        }
        self.call_through_wrapper(name, node)
    }

    /// GLSL takes two bounds that are both scalars or both vectors.
    fn same_shape(&mut self, bounds: &mut [ExprId], ty: Type) {
        if bounds.iter().any(|&bound| self.module.ty(bound) == ty) {
            bounds.iter_mut().for_each(|bound| *bound = self.module.splat(*bound, ty.rows()));
        }
    }

    /// `&&`, `||` and `?:` skip operands. But every invocation must take a derivative, and make a `volatile` read.
    fn evaluate_always(&mut self, operands: &mut [ExprId]) {
        for operand in operands {
            if any_node(self.module, *operand, |node| {
                self.module.takes_derivative(node) || is_volatile(self.module, node)
            }) {
                *operand = self.save(*operand);
            }
        }
    }

    /// A temporary of full precision.
    pub(super) fn full(&mut self, ty: Type) -> ExprId {
        self.temporary(ty, if self.module.language.is_es() { Flags::HIGHP } else { Flags::empty() })
    }

    /// Calls a built-in that has `out` parameters. Those `outputs` among the arguments, and `result`, are temporaries.
    pub(super) fn call_built_in(
        &mut self,
        name: &str,
        arguments: &[ExprId],
        outputs: &[ExprId],
        result: Option<ExprId>,
    ) {
        let module = &mut *self.module;
        let mut function = Function::new(module.add_name(name), result.map_or(Type::VOID, |result| module.ty(result)));
        function.is_defined = false;
        for argument in arguments {
            let storage = if outputs.contains(argument) { Storage::OutParameter } else { Storage::InParameter };
            let parameter = Variable::new(Name::default(), module.ty(*argument), storage);
            function.parameters.push(module.variables.add(parameter));
        }
        let function = module.functions.add(function);
        let arguments = module.add_list(arguments);
        let result = result.and_then(|result| as_variable(module, result));
        self.emit(StmtKind::Call { function, arguments, result });
    }

    fn replace_by_formula(&mut self, node: ExprId, instance: &Instance, context: Context) -> ExprId {
        if let Some(formula) = self.substitutes.find(instance, &Spelled(self.module.dialect())) {
            return formula.replace(&mut Steps { legalizer: self, context }, node);
        }
        // A formula runs on every driver, and an extension does not.
        if let Some(extension) = extension_for(&self.module.dialect(), |&dialect| Spelled(dialect).has(instance)) {
            self.module.request_extension(extension.name());
            return self.operation(node, context);
        }
        let operand = self.module.type_name(instance.operands[0]);
        self.refuse(&format!("`{}` of `{operand}`", instance.op.name()));
        node
    }
}
