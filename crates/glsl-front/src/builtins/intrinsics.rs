//! The IR of a call of an intrinsic, and the checks that the types of its arguments do not show.

use glsl_ir::edit::Temporaries;
use glsl_ir::intrinsic::{Meaning, needs_memory_model};
use glsl_ir::library::{Bound, Overload, Takes};
use glsl_ir::{
    Constant, Effects, ExprId, ExprKind, Flags, ImageClass, ImageFormat, Intrinsic, Layout, Mode, ModeValue,
    Qualifiers, StmtKind, Storage, StorageTraits, Type, VarId,
};
use smallvec::SmallVec;

use super::call::Checked;
use super::{BadArgument, Call};

impl Call<'_> {
    /// The value of the call, unless it is `void`.
    #[inline(never)]
    pub(super) fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        overload: &Overload,
        arguments: &[ExprId],
    ) -> Checked<Option<ExprId>> {
        let mut operands = SmallVec::<[ExprId; 4]>::from_slice(arguments);
        // Lanes are no place to interpolate at, so the whole vector is interpolated and they are taken then.
        let mut selections = SmallVec::<[ExprId; 2]>::new();
        for (index, (parameter, operand)) in overload.parameters.iter().zip(&mut operands).enumerate() {
            match parameter.takes {
                Takes::Value if parameter.ty.as_image().is_some_and(|image| image.class == ImageClass::Storage) => {
                    self.check_image(intrinsic, index, *operand)?;
                }
                Takes::Constant(bound) => *operand = self.constant(bound, index, *operand)?,
                Takes::Memory | Takes::Loaded | Takes::Stored => {
                    *operand = self.memory(parameter.takes, index, *operand)?
                }
                Takes::Payload(kind) => *operand = self.payload(kind.classes(), index, *operand)?,
                Takes::Interpolant => *operand = self.interpolant(index, *operand, &mut selections)?,
                Takes::Value
                | Takes::String
                | Takes::Out
                | Takes::InOut
                | Takes::Place
                | Takes::Object
                | Takes::RuntimeArray
                | Takes::Ordering
                | Takes::Declared => {}
            }
        }
        let ty = if selections.is_empty() { overload.result } else { self.module.ty(operands[0]) };
        if let Err(misuse) = intrinsic.check(self.module, &operands, ty) {
            return Err(BadArgument { index: None, message: format!("`{}` {misuse}", intrinsic.name()) });
        }
        if needs_memory_model(self.module, intrinsic.split_ordering(self.module, &operands).1) {
            self.module.modes.set(Mode::VulkanMemoryModel, ModeValue::On);
        }
        let precision = if !self.module.types.has_precision(ty) {
            Flags::empty()
        } else if overload.has_generic_result && !intrinsic.effects().contains(Effects::ORDERS_MEMORY) {
            self.module[operands[0]].flags.precision()
        } else {
            self.env.precision(Flags::HIGHP)
        };
        let value = self.run(intrinsic, ty, precision, &operands);
        Ok(value.map(|value| selections.iter().rev().fold(value, |value, &lanes| self.select_alike(value, lanes))))
    }

    fn run(&mut self, intrinsic: Intrinsic, ty: Type, precision: Flags, arguments: &[ExprId]) -> Option<ExprId> {
        if let Some(value) = intrinsic.fold(arguments.iter().map(|&argument| self.module.as_constant(argument)), ty) {
            return Some(self.module.folded(value, precision));
        }
        let result = (ty != Type::VOID).then(|| self.add_temporary(ty, precision));
        let arguments = self.module.add_list(arguments);
        self.block.push(StmtKind::Intrinsic { intrinsic, arguments, result }.at(self.span));
        result.map(|result| self.module.variable(result))
    }

    fn constant(&mut self, bound: Bound, index: usize, argument: ExprId) -> Checked<ExprId> {
        if bound == Bound::Specialized
            && let Some(specialized) = self.specialized(argument)
        {
            return Ok(specialized);
        }
        let constant = self.module.as_constant(argument);
        match bound {
            Bound::Below(limit) => self
                .require_constant_in(index, argument, 0..=self.env.limits.get(limit).saturating_sub(1))
                .map(|()| argument),
            Bound::Any | Bound::Specialized if constant.is_none() => {
                Err(BadArgument::new(index, "must be a constant expression"))
            }
            Bound::PowerOfTwo if !constant.and_then(Constant::as_index).is_some_and(u32::is_power_of_two) => {
                Err(BadArgument::new(index, "must be a constant power of two"))
            }
            Bound::Any | Bound::Specialized | Bound::PowerOfTwo => Ok(argument),
        }
    }

    /// The variable of one of those `classes` whose location `argument` is.
    fn payload(&mut self, classes: &[Storage], index: usize, argument: ExprId) -> Checked<ExprId> {
        let module = &mut *self.module;
        let location = module.as_constant(argument).filter(|it| it.ty.is_scalar() && it.ty.is_integer());
        let location = location.and_then(Constant::as_index);
        let is_named = |&&id: &&VarId| {
            classes.contains(&module[id].storage) && module[id].decorations.get(Layout::Location) == location
        };
        match module.globals.iter().find(is_named).filter(|_| location.is_some()) {
            Some(&payload) => Ok(module.variable(payload)),
            None => Err(BadArgument::new(
                index,
                &format!("must be a constant, the `location` of a `{}`", classes[0].keyword()),
            )),
        }
    }

    /// The place in an input that `argument` takes lanes of. `selections` gets the expressions that take them.
    fn interpolant(&self, index: usize, argument: ExprId, selections: &mut SmallVec<[ExprId; 2]>) -> Checked<ExprId> {
        let mut whole = argument;
        while let ExprKind::Swizzle(base, _) | ExprKind::Element(base, _) = self.module[whole].kind
            && self.module.ty(base).has_lanes()
        {
            selections.push(std::mem::replace(&mut whole, base));
        }
        if self.module.storage_of(whole) != Some(Storage::Input) {
            return Err(BadArgument::new(index, "must be an input of the shader, or a part of one"));
        }
        let is_swizzle = |&selection: &ExprId| matches!(self.module[selection].kind, ExprKind::Swizzle(..));
        if selections.iter().any(is_swizzle) && self.env.language.is_es() {
            return Err(BadArgument::new(index, "cannot be a swizzle in GLSL ES"));
        }
        Ok(whole)
    }

    /// The lanes of `value` that `selection` takes of its own operand.
    fn select_alike(&mut self, value: ExprId, selection: ExprId) -> ExprId {
        match self.module[selection].kind {
            ExprKind::Element(_, index) => self.module.element(value, index),
            ExprKind::Swizzle(_, lanes) => self.module.swizzle(value, lanes),
            _ => unreachable!("only these take lanes"),
        }
    }

    /// The place that an atomic operation or a cooperative matrix works on.
    fn memory(&mut self, takes: Takes, index: usize, mut place: ExprId) -> Checked<ExprId> {
        if let ExprKind::Swizzle(vector, lanes) = self.module[place].kind {
            let lane = self.module.constant(i32::from(lanes[0]));
            place = self.module.element(vector, lane);
        }
        let is_shared = self.module.storage_of(place).is_some_and(|storage| storage.has(StorageTraits::SHARED));
        if !is_shared && self.module.ty(place) != Type::ATOMIC_COUNTER {
            return Err(BadArgument::new(index, "must be in a buffer or in shared memory"));
        }

        if takes == Takes::Memory && self.declared_qualifiers(place).0.contains(Qualifiers::READONLY) {
            return Err(BadArgument::new(index, "is read and written, so it cannot be `readonly`"));
        }
        Ok(place)
    }

    /// Checks that the qualifiers of `image` allow `intrinsic`.
    fn check_image(&self, intrinsic: Intrinsic, index: usize, image: ExprId) -> Checked<()> {
        let (qualifiers, format) = self.declared_qualifiers(image);
        let reads = !matches!(intrinsic.meaning(), Meaning::Store) && intrinsic != Intrinsic::ImageStoreLod;
        let writes =
            intrinsic.effects().contains(Effects::ORDERS_MEMORY) && !matches!(intrinsic.meaning(), Meaning::Load);
        if reads && qualifiers.contains(Qualifiers::WRITEONLY) {
            return Err(BadArgument::new(index, "is `writeonly`, but this function reads it"));
        }
        if writes && qualifiers.contains(Qualifiers::READONLY) {
            return Err(BadArgument::new(index, "is `readonly`, but this function writes it"));
        }
        // Desktop OpenGL leaves the result on other formats undefined, where the others refuse them.
        let is_strict = self.env.language.is_es() || self.env.language.is_vulkan();
        let is_atomic =
            reads && writes || matches!(intrinsic, Intrinsic::ImageAtomicLoad | Intrinsic::ImageAtomicStore);
        if is_atomic && is_strict && !format.is_none_or(ImageFormat::is_one_word) {
            return Err(BadArgument::new(
                index,
                "must have the format `r32i`, `r32ui` or `r32f` for an atomic operation",
            ));
        }
        Ok(())
    }

    /// The qualifiers and image format of a place: those of its variable and of each member on the way.
    fn declared_qualifiers(&self, mut place: ExprId) -> (Qualifiers, Option<ImageFormat>) {
        let module = &*self.module;
        let (mut qualifiers, mut format) = (Qualifiers::empty(), None);
        loop {
            let (decorations, base) = match module[place].kind {
                ExprKind::Element(base, _) => (None, Some(base)),
                ExprKind::Member(base, at) => {
                    (Some(&module.types.members(module.ty(base))[at as usize].decorations), Some(base))
                }
                ExprKind::Variable(variable) => (Some(&module[variable].decorations), None),
                _ => (None, None),
            };
            if let Some(decorations) = decorations {
                qualifiers |= decorations.qualifiers;
                format = format.or(decorations.format);
            }
            let Some(base) = base else { return (qualifiers, format) };
            place = base;
        }
    }
}
