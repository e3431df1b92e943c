//! Calls: their arguments, in and out, and the few functions that are part of the language.

use glsl_dialect::available::TENSORS;
use glsl_dialect::restriction;
use glsl_ir::edit::Temporaries;
use glsl_ir::library::{Overload, Takes};
use glsl_ir::ops::Properties;
use glsl_ir::spirv::SpirvPassing;
use glsl_ir::{
    ExprId, ExprKind, Flags, FunctionId, Intrinsic, Op, Qualifiers, Stage, StageTraits, StmtKind, Storage, Type,
    intrinsic,
};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, ExprKind as Syntax, List, Name};
use smallvec::SmallVec;

use super::overload::{Callee, Direction};
use crate::builtins;
use crate::check::emit::Operand;
use crate::check::scope::Binding;
use crate::check::yuv::CONVERSIONS;
use crate::check::{Checked, Checker, Reported, feature};

/// The calls around a critical section, in their order.
const INTERLOCK: [&str; 2] = ["beginInvocationInterlockARB", "endInvocationInterlockARB"];

/// The qualifiers of an image that a parameter cannot drop.
const BINDING_QUALIFIERS: Qualifiers =
    Qualifiers::ANY_COHERENT.union(Qualifiers::VOLATILE).union(Qualifiers::READONLY).union(Qualifiers::WRITEONLY);

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn call(&mut self, name: Name, arguments: List<ast::ExprId>, span: Span) -> Checked<ExprId> {
        match self.scopes.get(name.symbol) {
            Binding::Type(ty) => return self.constructor(ty, arguments, span),
            Binding::Poison => return Err(Reported),
            Binding::Function => {}
            Binding::Unbound => match self.text(name.symbol) {
                "nonuniformEXT" => return self.nonuniform(arguments, span),
                "debugPrintfEXT" => return self.debug_printf(arguments, span),
                text if CONVERSIONS.contains(&text) => return self.convert_color(name, arguments),
                _ if self.env.language.has(&TENSORS)
                    && let Some(result) = self.call_with_tensors(name, arguments, span)? =>
                {
                    return Ok(result);
                }
                _ => {}
            },
            _ if self.has(&feature::SEPARATE_FUNCTION_NAMES) => {}
            _ => bail!(self, name.span, "`{}` is not a function here", self.text(name.symbol)),
        }
        let mut arguments = self.operands(arguments, Self::access)?;
        self.call_with(name, &mut arguments)
    }

    /// A call that creates a tensor or may name a function; nothing for any other.
    #[cold]
    fn call_with_tensors(&mut self, name: Name, arguments: List<ast::ExprId>, span: Span) -> Checked<Option<ExprId>> {
        match self.built_in_function(name.symbol).and_then(|it| it.intrinsic()) {
            Some(intrinsic) if intrinsic.syntax() == intrinsic::Syntax::Creator => {
                self.create_tensor(intrinsic, arguments, span).map(Some)
            }
            Some(Intrinsic::MatrixLoadTensor | Intrinsic::MatrixReduce | Intrinsic::MatrixPerElement) => {
                let mut arguments = self.operands(arguments, Self::access_or_function)?;
                let count = arguments.iter().filter(|each| self.module.as_function(each.expr).is_some()).count();
                self.require_if(count > 1, &feature::VECTOR_DECODING, span)?;
                self.call_with(name, &mut arguments).map(Some)
            }
            _ => Ok(None),
        }
    }

    #[inline(never)]
    fn call_with(&mut self, name: Name, arguments: &mut [Operand]) -> Checked<ExprId> {
        if let Some(op) = self.operation_called(name, arguments) {
            return self.call_operation(op, arguments);
        }
        let types: SmallVec<[Type; 6]> = arguments.iter().map(|argument| self.module.ty(argument.expr)).collect();
        let callee = self.choose_callee(name, &types)?;
        self.call_chosen(name, callee, arguments)
    }

    /// Most calls are of a built-in that is just an operation on its arguments, and those need no [`Overload`].
    fn operation_called(&mut self, name: Name, arguments: &[Operand]) -> Option<Op> {
        if self.functions.named(name.symbol).next().is_some() || self.effects_follow(arguments) {
            return None;
        }
        let mut types = [Type::VOID; 4];
        let types = types.get_mut(..arguments.len())?;
        types.iter_mut().zip(arguments).for_each(|(ty, argument)| *ty = self.module.ty(argument.expr));
        let op = self.built_in_function(name.symbol)?.exact_operation(&self.env.dialect(), types)?;
        (!op.has(Properties::DERIVATIVE)).then_some(op)
    }

    fn call_operation(&mut self, op: Op, arguments: &[Operand]) -> Checked<ExprId> {
        let mut values = [arguments[0].expr; 4];
        for (value, argument) in values.iter_mut().zip(arguments) {
            self.check_indirect_read(argument.expr, self.span_of(argument.source))?;
            *value = self.keep_shallow(argument.expr);
        }
        let result = self.module.operation(op, &values[..arguments.len()]);
        let must_vary = self.module.as_constant(result).is_some() && !self.has(&feature::CONSTANT_CALLS);
        Ok(if must_vary { self.save(result) } else { result })
    }

    #[inline(never)]
    pub(super) fn call_chosen(&mut self, name: Name, callee: Callee, arguments: &mut [Operand]) -> Checked<ExprId> {
        for (index, argument) in arguments.iter().enumerate() {
            self.check_argument(&callee, index, argument)?;
        }
        let mut results = SmallVec::<[(ExprId, ExprId); 2]>::new();
        self.in_order(arguments, |this, argument, index, effects_follow| {
            match this.passing(&callee, index, argument) {
                (ty, Direction::In) => {
                    let value = this.cast(argument, ty.scalar());
                    if effects_follow { this.snapshot(value) } else { this.keep_shallow(value) }
                }
                (_, Direction::Place | Direction::ReadPlace) if effects_follow => this.pin(argument),
                (_, Direction::Place | Direction::ReadPlace) => argument,
                (ty, direction) => {
                    let place = this.pin(argument);
                    let local = this.add_temporary(ty, this.module[place].flags.precision());
                    let local = if direction == Direction::InOut {
                        this.initialize(local, place)
                    } else {
                        this.module.variable(local)
                    };
                    results.push((place, local));
                    local
                }
            }
        });
        let mut result = match &callee {
            Callee::Own(function) if let Some(index) = self.functions.instruction(*function) => {
                self.call_instruction(name, index, arguments)?
            }
            Callee::Own(function) => self.call_own(*function, arguments),
            Callee::BuiltIn(overload) => self.call_built_in(name, overload, arguments)?,
        };
        for (place, local) in results {
            result = self.snapshot(result);
            let value = self.cast(local, self.module.ty(place).scalar());
            self.store(place, value);
        }
        Ok(result)
    }

    /// A SPIR-V instruction gets the address of a copy of a local, since the optimizer gives that none of its own.
    fn passing(&self, callee: &Callee, index: usize, argument: ExprId) -> (Type, Direction) {
        let is_local = || self.module.storage_of(self.without_swizzle(argument)).is_some_and(Storage::is_local);
        match (callee, self.parameter(callee, index)) {
            (Callee::Own(_), (ty, Direction::Place)) if is_local() && !self.module.types.has_opaque(ty) => {
                (ty, Direction::InOut)
            }
            (_, parameter) => parameter,
        }
    }

    fn check_argument(&mut self, callee: &Callee, index: usize, argument: &Operand) -> Checked {
        let ((ty, direction), span) = (self.parameter(callee, index), self.span_of(argument.source));
        let is_stored =
            matches!(callee, Callee::BuiltIn(overload) if overload.parameters[index].takes == Takes::Stored);
        if direction != Direction::Out && !is_stored {
            self.check_indirect_read(argument.expr, span)?;
        }
        let root =
            || self.module.root_variable(self.without_swizzle(argument.expr)).map(|root| self.module[root].storage);
        match direction {
            Direction::In | Direction::ReadPlace => {}
            Direction::Place if root() == Some(Storage::Input) => {
                let is_swizzle = matches!(self.ast[argument.source].kind, Syntax::Field(..))
                    && !matches!(self.module[argument.expr].kind, ExprKind::Member(..));
                self.require_if(is_swizzle && !self.is_vulkan(), &feature::SWIZZLED_INTERPOLANTS, span)?;
            }
            Direction::Place if is_stored && self.module.storage_of(argument.expr) == Some(Storage::Buffer) => {
                self.check_writable(argument.expr, argument.source)?
            }
            // The built-in says what is wrong with such a place.
            Direction::Place if root().is_none_or(Storage::is_read_only) => {}
            _ => self.check_writable(argument.expr, argument.source)?,
        }
        if let Callee::Own(function) = callee
            && self.module.types.has_opaque(ty)
        {
            let kept = self.module[self.module[*function].parameters[index]].decorations.qualifiers;
            let dropped = self.qualifiers_of(argument.expr) - kept;
            if let Some((name, _)) = (dropped & BINDING_QUALIFIERS).iter_names().next() {
                bail!(self, span, "this image is `{}`, and so must its parameter be", name.to_lowercase());
            }
            self.require_if(dropped.contains(Qualifiers::RESTRICT), &feature::DROPPED_RESTRICT, span)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn call_own(&mut self, function: FunctionId, arguments: &[Operand]) -> ExprId {
        if self.functions.note_call(function) {
            self.note_effect(true);
        }
        let (ty, flags) = (self.module[function].result, self.module[function].result_flags);
        let result = (ty != Type::VOID).then(|| self.add_temporary(ty, flags.precision()));
        let arguments: SmallVec<[ExprId; 8]> = arguments.iter().map(|argument| argument.expr).collect();
        let arguments = self.module.add_list(&arguments);
        self.emit(StmtKind::Call { function, arguments, result });
        let Some(result) = result else { return self.void() };
        let result = self.module.variable(result);
        self.with_assumed_precision(result)
    }

    #[cold]
    fn call_instruction(&mut self, name: Name, index: u16, arguments: &[Operand]) -> Checked<ExprId> {
        let mut operands = vec![self.module.instruction_name(index)];
        let instruction = self.module.spirv[usize::from(index)].clone();
        for ((passing, _), &Operand { expr, .. }) in instruction.parameters().zip(arguments) {
            operands.push(match self.module[expr].kind {
                ExprKind::Swizzle(vector, lanes) if passing == SpirvPassing::Reference && lanes.len() == 1 => {
                    let lane = self.module.constant(i32::from(lanes[0]));
                    self.module.element(vector, lane)
                }
                _ => expr,
            });
        }
        let ty = instruction.result().expect("an instruction has a result");
        let intrinsic = if instruction.is_pure() { Intrinsic::SpirvFunction } else { Intrinsic::SpirvInstruction };
        if let Err(misuse) = intrinsic.check(&self.module, &operands, ty) {
            bail!(self, name.span, "`{}` {misuse}", self.text(name.symbol));
        }
        self.note_effect(true);
        if ty != Type::VOID {
            return Ok(self.compute(intrinsic, &operands, ty));
        }
        let arguments = self.module.add_list(&operands);
        self.emit(StmtKind::Intrinsic { intrinsic, arguments, result: None });
        Ok(self.void())
    }

    /// Checks a call that every invocation must make, and in one order.
    #[inline(never)]
    fn check_placement(&mut self, name: Name) -> Checked {
        let text = self.text(name.symbol);
        let step = INTERLOCK.iter().position(|&each| each == text);
        if step.is_some() || self.env.stage == Stage::TessControl && text == "barrier" {
            let is_plain = self.function == self.startup && self.flow.is_straight();
            ensure!(
                self,
                is_plain,
                name.span,
                "`{text}()` must be in `main`, outside control flow and before any `return`"
            );
        }
        if let Some(step) = step {
            ensure!(
                self,
                step == self.interlock_calls,
                name.span,
                "an interlock begins at most once, and then ends at most once"
            );
            self.interlock_calls += 1;
        }
        Ok(())
    }

    fn call_built_in(&mut self, name: Name, overload: &Overload, arguments: &[Operand]) -> Checked<ExprId> {
        if matches!(self.env.stage, Stage::TessControl | Stage::Fragment) && overload.result == Type::VOID {
            self.check_placement(name)?;
        }
        if self.context().is_some() && self.text(name.symbol) == "textureOffset" {
            let is_array_shadow =
                self.module.ty(arguments[0].expr).as_image().is_some_and(|it| it.shadow && it.arrayed);
            self.restrict_if(is_array_shadow, &restriction::ARRAY_SHADOW_OFFSETS, name.span)?;
        }
        let is_ordered = overload.parameters.iter().any(|parameter| parameter.takes == Takes::Ordering);
        self.require_if(is_ordered, &feature::MEMORY_SCOPES, name.span)?;
        if self.env.stage.has(StageTraits::WORKGROUPS) && overload.needs_quads() {
            self.needs_quads.get_or_insert(name.span);
        }
        let values: SmallVec<[ExprId; 8]> = arguments.iter().map(|argument| argument.expr).collect();
        let Self { module, env, block, function, span, .. } = self;
        let built = builtins::Call { module, env, function: *function, block, span: *span }.build(overload, &values);
        if overload.parameters.iter().any(|parameter| matches!(parameter.takes, Takes::Payload(_)))
            && let Some(&StmtKind::Intrinsic { arguments, .. }) = self.block.last().map(|call| &call.kind)
        {
            // The source names a payload here by its location.
            let named: Vec<_> = self.module[arguments].iter().filter_map(|&it| self.module.root_variable(it)).collect();
            named.into_iter().for_each(|variable| self.usage_mut(variable).is_used = true);
        }
        if overload.has_effects() {
            self.note_effect(true);
        }
        let may_be_constant = overload.is_constant() && self.has(&feature::CONSTANT_CALLS);
        match built {
            Ok(Some(result)) if !may_be_constant && self.module.as_constant(result).is_some() => Ok(self.save(result)),
            Ok(Some(result)) => Ok(result),
            Ok(None) => Ok(self.void()),
            Err(bad) => {
                let span = bad.index.map_or(name.span, |index| self.span_of(arguments[index].source));
                bail!(self, span, "{}", bad.message)
            }
        }
    }

    #[cold]
    fn nonuniform(&mut self, arguments: List<ast::ExprId>, span: Span) -> Checked<ExprId> {
        self.require(&feature::NONUNIFORM, span)?;
        let [argument] = self.ast[arguments] else { bail!(self, span, "`nonuniformEXT` takes one argument") };
        let value = self.value(argument)?;
        let is_uniform = self.module.as_constant(value).is_some();
        Ok(if is_uniform { value } else { self.with_flags(value, self.module[value].flags | Flags::NONUNIFORM) })
    }

    #[cold]
    fn debug_printf(&mut self, arguments: List<ast::ExprId>, span: Span) -> Checked<ExprId> {
        self.require(&feature::DEBUG_PRINTF, span)?;
        let format = self.ast[arguments].first().map(|&first| (first, self.ast[first].kind));
        let Some((first, Syntax::String(format))) = format else {
            bail!(self, span, "the first argument of `debugPrintfEXT` must be a string");
        };
        let index = self.module.constant(self.module.strings.len() as u32);
        self.module.strings.push(self.text(format).to_owned());
        let mut operands =
            self.operands(arguments, |this, source| if source == first { Ok(index) } else { this.value(source) })?;
        self.preserve(&mut operands);
        if let Some(bad) = operands.iter().find(|operand| !self.module.ty(operand.expr).has_lanes()) {
            bail!(self, self.span_of(bad.source), "`debugPrintfEXT` cannot print `{}`", self.type_name_of(bad.expr));
        }
        let values: Vec<_> = operands.iter().map(|operand| operand.expr).collect();
        let arguments = self.module.add_list(&values);
        self.emit(StmtKind::Intrinsic { intrinsic: Intrinsic::DebugPrintf, arguments, result: None });
        Ok(self.void())
    }
}
