//! Rewrites what the module's version cannot say as it stands, so that printing cannot fail.
//!
//! Expressions have no effects, so any of them may move to a temporary just before its statement. The result is IR
//! in all but two points: a texture's coordinate holds the depth reference where GLSL's does, and built-ins with
//! `out` parameters are calls of functions that have no body.

mod aggregates;
mod coordinates;
mod operations;
mod precision;
mod textures;
mod wrappers;

use std::mem::{replace, take};

use glsl_dialect::{Feature, feature};
use glsl_ir::edit::{Temporaries, access_qualifiers, operands, visit_written_variables, with_operands};
use glsl_ir::intrinsic::Syntax;
use glsl_ir::library::Takes;
use glsl_ir::{
    Block, BuiltIn, ConstId, Constant, Decorations, Expr, ExprId, ExprKind, ExprList, Flags, FunctionId, Intrinsic,
    Module, Special, StageTraits, TypeKind,
};
use glsl_ir::{Scalar, Span, Stage, Stmt, StmtKind, Storage, Type, VarId, Variable, WriteMask, visit_statements};
use hashbrown::HashMap;
use smallvec::SmallVec;

use self::wrappers::Wrappers;
use super::extensions::no_way_to_write;
use super::names::Interface;
use super::trees::{as_variable, decorations, negate};
use crate::Unsupported;
use crate::lower::Substitutes;

/// Legalizes `functions`, which come after those that they call, and the initializers of the globals. Gives the
/// [wrappers](wrappers) that it has added.
pub(super) fn run(
    module: &mut Module,
    interface: &Interface,
    functions: &[FunctionId],
) -> Result<Vec<FunctionId>, Unsupported> {
    let Some(&function) = functions.first() else { return Ok(Vec::new()) };
    let unwritten = unwritten_outputs(module, functions);
    let mut legalizer = Legalizer {
        hidden: Some(interface),
        wrappers: Wrappers::default(),
        result_parameters: HashMap::new(),
        for_hidden: Substitutes::default(),
        has_relaxed_values: precision::has_relaxed_values(module),
        module,
        substitutes: Substitutes::default(),
        unwritten,
        function,
        span: Span::default(),
        output: Vec::new(),
        tables: HashMap::new(),
        narrowed: SmallVec::new(),
        coordinates: Vec::new(),
        error: None,
    };
    functions.iter().for_each(|&function| legalizer.function(function));
    legalizer.error.map_or(Ok(legalizer.wrappers.functions), Err)
}

/// Before 1.40, a program does not link unless its vertex shader names `gl_Position` and each varying in an
/// assignment. The optimizer drops those that assign an undefined value.
fn unwritten_outputs(module: &mut Module, functions: &[FunctionId]) -> Vec<VarId> {
    if module.stage != Stage::Vertex || module.language.allows(&feature::UNWRITTEN_OUTPUTS) {
        return Vec::new();
    }
    if module.globals.iter().all(|&id| module[id].decorations.built_in != Some(BuiltIn::Position)) {
        let mut position = Variable::new(module.add_name(BuiltIn::Position.name()), Type::VEC4, Storage::Output);
        position.decorations.built_in = Some(BuiltIn::Position);
        module.add_global(position);
    }
    let mut is_written = module.variables.side_table(false);
    for &function in functions {
        visit_statements(&module[function].body, &mut |each| {
            visit_written_variables(module, &each.kind, |id| is_written[id] = true)
        });
    }
    let is_due = |id: VarId| {
        module[id].storage == Storage::Output
            && module[id].decorations.built_in.is_none_or(|each| each == BuiltIn::Position)
    };
    module.globals.iter().copied().filter(|&id| is_due(id) && !is_written[id]).collect()
}

fn has_no_constants(ty: Type) -> bool {
    ty.is_spirv() || ty.is_special(Special::TensorLayout) || ty.is_special(Special::TensorView)
}

struct Legalizer<'a> {
    module: &'a mut Module,
    /// What hides built-in functions from the function that is being legalized. Nothing does from a wrapper.
    hidden: Option<&'a Interface>,
    wrappers: Wrappers,
    /// The `out` parameter of each function whose result could not be assigned.
    result_parameters: HashMap<FunctionId, VarId>,
    /// The formulas for operations whose functions are hidden.
    for_hidden: Substitutes,
    /// The formulas for operations that the version lacks.
    substitutes: Substitutes,
    /// The outputs that `main` must seem to write.
    unwritten: Vec<VarId>,
    function: FunctionId,
    span: Span,
    /// The block being built.
    output: Block,
    /// The `const` variable that holds each constant array or struct.
    tables: HashMap<(ConstId, Flags), VarId>,
    has_relaxed_values: bool,
    /// The operands of this statement that were given another precision, with their temporaries.
    narrowed: SmallVec<[(ExprId, ExprId); 4]>,
    /// Those temporaries of this function that derivatives are taken of.
    coordinates: Vec<VarId>,
    error: Option<Unsupported>,
}

/// What the surroundings of an expression already see to.
#[derive(Clone, Copy, Default)]
struct Context {
    /// Its value goes to a `precise` variable.
    is_precise: bool,
    /// It is an index, which ES 1.00 wants free of temporaries.
    is_index: bool,
}

impl Legalizer<'_> {
    fn has(&self, feature: &Feature) -> bool {
        self.module.language.allows(feature)
    }

    fn is_hidden(&self, function: &str) -> bool {
        self.hidden.is_some_and(|interface| interface.hides(function))
    }

    fn refuse(&mut self, what: &str) {
        self.error.get_or_insert(no_way_to_write(what, &self.module.language, self.span));
    }

    fn emit(&mut self, kind: StmtKind) {
        self.output.push(kind.at(self.span));
    }

    fn function(&mut self, id: FunctionId) {
        self.function = id;
        self.return_through_parameter(id);
        let body = take(&mut self.module.functions[id].body);
        let mut returns = false;
        visit_statements(&body, &mut |statement| returns |= matches!(statement.kind, StmtKind::Return(_)));
        if self.module.entry == Some(id) {
            self.assign_initial_arrays();
            take(&mut self.unwritten).into_iter().for_each(|output| self.touch(output));
        }
        body.into_iter().for_each(|statement| self.statement(statement));
        let result = self.module[id].result;
        if result != Type::VOID && !returns {
            // Drivers want a `return` even where nothing reaches it.
            let undefined = self.temporary(result, self.module[id].result_flags);
            self.emit(StmtKind::Return(Some(undefined)));
        } else if matches!(self.output.last(), Some(Stmt { kind: StmtKind::Return(None), .. })) {
            self.output.pop();
        }
        coordinates::hoist_copies(self.module, &mut self.output, &take(&mut self.coordinates));
        self.module.functions[id].body = take(&mut self.output);
    }

    /// Assigns zero to `variable`, or to its first element.
    fn touch(&mut self, variable: VarId) {
        let mut place = self.module.variable(variable);
        while self.module.ty(place).is_aggregate() {
            place = self.module.part(place, 0);
        }
        let zero = self.module.constant(Constant::zero(self.module.ty(place), &self.module.types));
        self.store(place, zero);
    }

    fn block(&mut self, block: &mut Block) {
        let outer = take(&mut self.output);
        take(block).into_iter().for_each(|statement| self.statement(statement));
        *block = replace(&mut self.output, outer);
    }

    fn statement(&mut self, mut statement: Stmt) {
        statement.kind.blocks_mut().for_each(|block| self.block(block));
        self.span = statement.span;
        self.narrowed.clear();
        if self.own_operands(&mut statement.kind) {
            self.output.push(statement);
        }
    }

    /// Legalizes what a statement holds beside its blocks. Tells whether the statement is still wanted.
    #[inline(never)]
    fn own_operands(&mut self, statement: &mut StmtKind) -> bool {
        match statement {
            &mut StmtKind::Assign { target, mask, value } => {
                self.assignment(target, mask, value);
                return false;
            }
            StmtKind::If { condition, then, otherwise, .. } => {
                if then.is_empty() {
                    std::mem::swap(then, otherwise);
                    *condition = negate(self.module, *condition);
                }
                *condition = self.value(*condition, Context::default());
            }
            StmtKind::Loop { continuing, break_if: Some(condition), .. } => {
                let outer = replace(&mut self.output, take(continuing));
                *condition = self.value(*condition, Context::default());
                *continuing = replace(&mut self.output, outer);
            }
            StmtKind::Switch { selector, cases, .. } => {
                *selector = self.value(*selector, Context::default());
                return !cases.is_empty();
            }
            &mut StmtKind::Return(Some(value)) if self.result_parameters.contains_key(&self.function) => {
                let result = self.module.variable(self.result_parameters[&self.function]);
                self.assignment(result, None, value);
                *statement = StmtKind::Return(None);
            }
            StmtKind::Return(Some(value)) => *value = self.value(*value, Context::default()),
            StmtKind::Intrinsic { intrinsic: Intrinsic::ArrayLength, result: None, .. } => return false,
            StmtKind::Intrinsic { intrinsic, result: None, .. }
                if intrinsic.states_result() && intrinsic.syntax() != Syntax::Spirv =>
            {
                return false;
            }
            &mut StmtKind::Intrinsic { intrinsic, arguments, result: Some(result) }
                if intrinsic.syntax() == Syntax::Sparse =>
            {
                let (arguments, target) = (self.arguments(arguments), self.module.variable(result));
                let with_texel = |module: &Module, texel| module[arguments].iter().copied().chain([texel]).collect();
                let value = self.sparse(intrinsic.name(), self.module[result].ty, with_texel);
                self.store(target, value);
                return false;
            }
            StmtKind::Call { function, arguments, result } => {
                let legal = self.arguments(*arguments);
                *arguments = self.without_dropped_qualifiers(legal, *function);
                if let Some(&parameter) = self.result_parameters.get(function) {
                    *arguments = self.with_result_argument(*arguments, parameter, result.take());
                }
            }
            StmtKind::Intrinsic { intrinsic, arguments, result } => {
                let types: SmallVec<[Type; 6]> =
                    self.module[*arguments].iter().map(|&each| self.module.ty(each)).collect();
                let name = intrinsic.name_in(&self.module.dialect(), &types).unwrap_or(intrinsic.name());
                *arguments = self.arguments(*arguments);
                if let Some(result) = result.filter(|_| self.has_relaxed_values)
                    && !types.is_empty()
                    && intrinsic.takes(0) == Takes::Value
                {
                    *arguments = self.keep_precision_of_result(*arguments, result);
                }
                if matches!(
                    intrinsic.syntax(),
                    Syntax::Function | Syntax::Formatted | Syntax::Overloaded(_) | Syntax::Creator
                ) && self.is_hidden(name)
                {
                    self.run_through_wrapper(name, *intrinsic, *arguments, *result);
                    return false;
                }
            }
            _ => {}
        }
        true
    }

    fn arguments(&mut self, list: ExprList) -> ExprList {
        let mut arguments = SmallVec::<[ExprId; 8]>::from_slice(&self.module[list]);
        arguments.iter_mut().for_each(|argument| *argument = self.value(*argument, Context::default()));
        self.module.add_list(&arguments)
    }

    /// glslang passes a `coherent` or `volatile` reference only to a parameter that is so too, but it takes a copy.
    fn without_dropped_qualifiers(&mut self, list: ExprList, callee: FunctionId) -> ExprList {
        let mut arguments = SmallVec::<[ExprId; 8]>::from_slice(&self.module[list]);
        for (at, argument) in arguments.iter_mut().enumerate() {
            let kept = self.module[self.module[callee].parameters[at]].decorations.qualifiers;
            let is_reference = matches!(self.module.ty(*argument).kind(), TypeKind::Reference(_));
            if is_reference && !kept.contains(access_qualifiers(self.module, *argument)) {
                *argument = self.save(*argument);
            }
        }
        self.module.add_list(&arguments)
    }

    fn assignment(&mut self, target: ExprId, mask: Option<WriteMask>, value: ExprId) {
        if let Some(local) = as_variable(self.module, target).filter(|&id| self.module[id].storage == Storage::Local) {
            let precise = self.module[value].flags & Flags::PRECISE;
            self.module.variables[local].decorations.flags |= precise;
        }
        let context = Context { is_precise: self.is_precise_place(target), is_index: false };
        let (mask, value) = self.changed_lanes(target, mask, value);
        if mask.is_none() && self.insert_in_place(target, value, context) {
            return;
        }
        let value = self.expr(value, context);
        let mut target = self.expr(target, Context::default());
        // Mesa loses a control shader's store to `v[w[i]]`, where both are vectors.
        if self.module.stage.has(StageTraits::SHARED_OUTPUTS) && self.module.ty(target).is_scalar() {
            target = self.with_fixed_indices(target);
        }
        match mask {
            Some(_) => self.emit(StmtKind::Assign { target, mask, value }),
            None => self.store(target, value),
        }
    }

    fn is_precise_place(&self, place: ExprId) -> bool {
        let says_so = |each: &Decorations| each.flags.contains(Flags::PRECISE);
        decorations(self.module, place).is_some_and(says_so)
            || matches!(self.module[place].kind, ExprKind::Element(base, _) | ExprKind::Member(base, _) if self.is_precise_place(base))
    }

    /// Legalizes an expression that is used as an operand or an argument.
    fn value(&mut self, expr: ExprId, context: Context) -> ExprId {
        let expr = self.expr(expr, context);
        self.materialize(expr)
    }

    /// Legalizes a tree, but for a constant or constructed array at its root, which [`Self::store`] can take.
    fn expr(&mut self, id: ExprId, context: Context) -> ExprId {
        let Expr { kind, ty, flags, .. } = self.module[id];
        if matches!(kind, ExprKind::Constant(_)) && !ty.is_numeric() && self.module.types.holds(ty, has_no_constants) {
            return self.partly_undefined(id, context);
        }
        let is_operation = matches!(kind, ExprKind::Operation(..));
        if is_operation && ty.is_float() && flags.contains(Flags::PRECISE) && !context.is_precise {
            let value = self.expr(id, Context { is_precise: true, ..context });
            return if self.has(&feature::PRECISE) { self.save_as(value, flags) } else { value };
        }
        let mut legal = operands(self.module, id);
        for (at, operand) in legal.iter_mut().enumerate() {
            *operand = match kind {
                ExprKind::Element(..) if at == 1 => self.index(*operand, context),
                ExprKind::Element(..) | ExprKind::Member(..) => {
                    let base = self.value(*operand, context);
                    self.table(base, flags)
                }
                // glslang takes what a constant address points to for a constant.
                ExprKind::Deref(_) if self.module.as_constant(*operand).is_some() => {
                    let address = self.expr(*operand, context);
                    self.save_as(address, Flags::empty())
                }
                ExprKind::Construct(_) if self.must_split(ty) => self.expr(*operand, context),
                _ => self.value(*operand, context),
            };
        }
        let node = with_operands(self.module, id, &legal);
        match kind {
            ExprKind::Operation(..) => self.operation(node, context),

            ExprKind::Texture(_) => self.texture(node),
            ExprKind::Construct(_) => {
                let is_gather = ty.is_vector() && !flags.contains(Flags::NONUNIFORM);
                let node = if is_gather { self.gather(&legal, flags) } else { node };
                if self.keeps_precision(context) { self.keep_precision_of_parts(node) } else { node }
            }
            _ => node,
        }
    }

    /// A constant that is or holds a type that has none. There it stands for an undefined value, as a new local does.
    #[cold]
    fn partly_undefined(&mut self, constant: ExprId, context: Context) -> ExprId {
        let ty = self.module.ty(constant);
        let Some(count) = self.module.types.part_count(ty) else { return self.temporary(ty, Flags::empty()) };
        let part = |at| {
            let part = self.module.part(constant, at);
            self.value(part, context)
        };
        let parts: Vec<_> = (0..count).map(part).collect();
        self.module.construct(ty, &parts)
    }

    fn index(&mut self, index: ExprId, context: Context) -> ExprId {
        let mut legal = self.expr(index, Context { is_index: true, ..context });
        if self.module.ty(legal).scalar().width() != 32 {
            legal = self.module.convert(legal, Scalar::I32);
        }
        self.module.carry_nonuniform(index, legal)
    }
}

impl AsMut<Module> for Legalizer<'_> {
    fn as_mut(&mut self) -> &mut Module {
        self.module
    }
}

impl Temporaries for Legalizer<'_> {
    fn owner(&self) -> FunctionId {
        self.function
    }

    fn emit_assignment(&mut self, target: ExprId, value: ExprId) {
        self.store(target, value);
    }
}
