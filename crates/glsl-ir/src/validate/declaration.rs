//! Checks types, variables and the signatures of functions.

use glsl_dialect::SpecialParameter;

use super::{Checked, Claim, MAX_TYPE_DEPTH, Owner, Validator};
use crate::spirv::{Spirv, SpirvOperand, SpirvRange, SpirvWord};
use crate::{
    BuiltIn, Decorations, ExprId, ExprKind, Flags, FunctionId, Layout, Length, Name, PER_PRIMITIVE, PER_VERTEX,
    Qualifiers, Scalar, Span, Special, Stage, StageTraits, Storage, StorageTraits, StructId, Type, TypeKind,
    TypeParameter, VarId, Variable,
};

pub(super) const REDEFINED: &str = "a struct has changed its size since another type was made of it";

impl Validator<'_> {
    pub(super) fn declarations(&mut self) {
        let module = self.module;
        // An array's length may be any global, so all are claimed first.
        for &id in &module.globals {
            let claimed = self.claim(id, Owner::MODULE, |storage| !storage.is_local(), "a global");
            self.report(claimed, self.span(id));
        }
        if !self.errors.is_empty() {
            return;
        }
        for (index, spirv) in module.spirv.iter().enumerate() {
            let checked = self.spirv(index, spirv);
            self.report(checked, Span::default());
        }
        for &id in &module.globals {
            let checked = self.variable(&module[id]).and_then(|()| self.fits_stage(&module[id]));
            self.report(checked, module[id].span);
        }
        for (id, function) in module.functions.iter() {
            let checked = self.signature(id);
            self.report(checked, function.span);
            let is_parameter = |storage: Storage| storage.is_local() && storage != Storage::Local;
            self.function_variables(id, &function.parameters, is_parameter, "a parameter");
            self.function_variables(id, &function.locals, |storage| storage == Storage::Local, "a local");
        }
        if module.entry.is_some_and(|entry| module.functions.get(entry).is_none()) {
            self.report(Err(fault!("the entry point belongs to another module")), Span::default());
        }
        if self.errors.is_empty() {
            let checked = self.subroutines();
            self.report(checked, Span::default());
            self.initializers();
        }
    }

    #[cold]
    fn spirv(&mut self, index: usize, spirv: &Spirv) -> Checked {
        let (module, is_instruction) = (self.module, spirv.word == SpirvWord::Instruction);
        ensure!(!is_instruction || spirv.result().is_some(), "a SPIR-V instruction needs the type of its result");
        for (at, operand) in spirv.operands.iter().enumerate() {
            let is_parameter = matches!(operand, SpirvOperand::Parameter(..));
            ensure!(
                is_parameter == (is_instruction && at > 0),
                "only a SPIR-V instruction has parameters, and it has no more"
            );
            match *operand {
                SpirvOperand::Literal(ref value) | SpirvOperand::Constant(ref value) => {
                    ensure!(value.ty.is_scalar() && value.bits.len() == 1, "a constant operand in SPIR-V is a scalar");
                }
                SpirvOperand::Variable(id) => {
                    ensure!(self.is_global(id), "an operand in SPIR-V is no global");
                    let fits = spirv.word == SpirvWord::DecorateId || module[id].storage == Storage::SpecConstant;
                    ensure!(fits, "an operand in SPIR-V is no specialization constant");
                }
                SpirvOperand::String(_) | SpirvOperand::Type(Type::VOID) => {}
                SpirvOperand::Type(ty) | SpirvOperand::Parameter(_, ty) => {
                    self.ty(ty)?;
                    let is_later =
                        |leaf: Type| leaf.is_spirv() && module.types.parameters(leaf)[0].number() >= Some(index as u32);
                    ensure!(!module.types.holds(ty, is_later), "a `spirv_type` is used before its definition");
                }
            }
        }
        Ok(())
    }

    fn span(&self, id: VarId) -> Span {
        self.module.variables.get(id).map_or(Span::default(), |variable| variable.span)
    }

    fn function_variables(&mut self, owner: FunctionId, ids: &[VarId], fits: impl Fn(Storage) -> bool, role: &str) {
        for &id in ids {
            let claimed = self.claim(id, Owner::function(owner), &fits, role);
            if let Err(fault) = claimed.and_then(|()| self.own_variable(&self.module[id])) {
                self.add_error(fault, self.span(id));
            }
        }
    }

    /// Checks a local or a parameter. Most are plain numbers, of which only the flags can be wrong.
    #[inline]
    fn own_variable(&mut self, variable: &Variable) -> Checked {
        if is_sound_number(variable.ty) && variable.initializer.is_none() && variable.decorations.has_only_flags() {
            declared_flags(variable.decorations.flags)
        } else {
            self.variable(variable)
        }
    }

    fn claim(&mut self, id: VarId, owner: Owner, fits: impl Fn(Storage) -> bool, role: &str) -> Checked {
        let variable = self.module.variables.get(id).ok_or_else(|| fault!("{role} belongs to another module"))?;
        ensure!(fits(variable.storage), "{role} cannot have the storage `{}`", variable.storage.name());
        let earlier = std::mem::replace(&mut self.claims[id], Claim { owner, ty: variable.ty });
        ensure!(earlier.owner == Owner::NOBODY, "a variable is declared twice");
        self.name(variable.name)
    }

    fn name(&self, name: Name) -> Checked {
        ensure!(self.module.get_name(name).is_some(), "a name belongs to another module");
        Ok(())
    }

    #[inline(never)]
    fn variable(&mut self, &Variable { ty, storage, ref decorations, initializer, .. }: &Variable) -> Checked {
        let (types, word) = (&self.module.types, storage.name());
        self.ty(ty)?;
        self.decorations(decorations, ty)?;
        if !ty.is_numeric() {
            let needed = if types.has_object(ty) { StorageTraits::OBJECTS } else { StorageTraits::HANDLES };
            ensure!(storage.has(needed) || !types.has_opaque(ty), "`{word}` variables cannot hold an opaque value");
            ensure!(!storage.is_local() || !self.is_unsized(ty), "`{word}` variables cannot be unsized arrays");
        }
        ensure!(
            !storage.has(StorageTraits::BLOCKS_ONLY) || types.block(ty).is_some(),
            "`{word}` variables must be blocks"
        );
        ensure!(storage != Storage::SpecConstant || initializer.is_some(), "a `{word}` needs an initializer");
        ensure!(
            storage == Storage::Shared || !decorations.has(Qualifiers::ZEROED),
            "`{word}` variables cannot be `zeroed`"
        );
        let may_have_one = storage.has(StorageTraits::INITIALIZED);
        ensure!(may_have_one || initializer.is_none(), "`{word}` variables cannot have an initializer");
        Ok(())
    }

    /// Checks that the stage has such a global, and each built-in that it is or holds.
    fn fits_stage(&self, variable: &Variable) -> Checked {
        let (stage, storage) = (self.module.stage, variable.storage);
        let (noun, word) = (stage.noun(), storage.name());
        let members = self.module.types.members(self.module.types.without_arrays(variable.ty));
        let is_arrayed = stage.has(storage.arrayed_by()) && variable.ty.is_array();
        let has = |built_in: BuiltIn| built_in.spellings_in(stage, storage).next().is_some();
        for built_in in members.iter().filter_map(|member| member.decorations.built_in) {
            let fits = has(built_in)
                || is_arrayed && PER_VERTEX.contains(&built_in)
                || is_arrayed && stage == Stage::Mesh && PER_PRIMITIVE.contains(&built_in);
            ensure!(fits, "a {noun} shader has no {word} `{}`", built_in.name());
        }
        if let Some(built_in) = variable.decorations.built_in {
            ensure!(has(built_in), "a {noun} shader has no {word} `{}`", built_in.name());
            return Ok(());
        }
        let own = if storage == Storage::Input { StageTraits::INPUTS } else { StageTraits::OUTPUTS };
        let fits = stage.is_in(storage.stages()) && (!storage.has(StorageTraits::VARYING) || stage.has(own));
        ensure!(fits, "a {noun} shader has no `{word}` variables");
        Ok(())
    }

    #[inline]
    fn decorations(&self, decorations: &Decorations, ty: Type) -> Checked {
        let has_spirv = decorations.spirv != SpirvRange::default();
        if has_spirv || decorations.built_in.is_some() || decorations.get(Layout::Component).is_some() {
            self.rare_decorations(decorations, ty)?;
        }
        declared_flags(decorations.flags)
    }

    #[inline(never)]
    fn rare_decorations(&self, decorations: &Decorations, ty: Type) -> Checked {
        let spirv = self.module.spirv.get(decorations.spirv.start.into()..decorations.spirv.end.into());
        ensure!(spirv.is_some_and(|all| all.iter().all(Spirv::is_qualifier)), "these are no qualifiers in SPIR-V");
        if let Some(built_in) = decorations.built_in {
            let element = if built_in.is_array() { self.module.types.array(ty).map(|array| array.0) } else { Some(ty) };
            let fits = element == Some(built_in.element()) || built_in.is_narrow_mask(ty);
            ensure!(fits, "`{}` cannot be a `{}`", built_in.name(), self.module.type_name(ty));
        }
        if let Some(first) = decorations.get(Layout::Component) {
            let element = self.module.types.without_arrays(ty);
            let words = element.scalar().width().div_ceil(32);
            let fits = element.has_lanes()
                && first % words == 0
                && first.saturating_add(words * u32::from(element.rows())) <= 4;
            ensure!(fits, "a `{}` cannot start at component {first}", self.module.type_name(element));
        }
        Ok(())
    }

    pub(super) fn is_unsized(&self, ty: Type) -> bool {
        matches!(self.module.types.array(ty), Some((_, Length::Unsized)))
    }

    fn signature(&mut self, id: FunctionId) -> Checked {
        let function = &self.module[id];
        self.name(function.name)?;
        declared_flags(function.result_flags)?;
        if function.result != Type::VOID {
            self.ty(function.result)?;
            ensure!(!self.module.types.has_opaque(function.result), "a function cannot return an opaque value");
        }
        ensure!(function.is_defined || function.body.is_empty(), "a prototype cannot have a body");
        let is_main = function.is_defined && function.parameters.is_empty() && function.result == Type::VOID;
        ensure!(is_main || self.module.entry != Some(id), "the entry point must be defined, and take and give nothing");
        Ok(())
    }

    fn initializers(&mut self) {
        let module = self.module;
        let mut is_earlier = None;
        for &id in &module.globals {
            let Variable { initializer: Some(value), ty, storage, span, .. } = module[id] else { continue };
            let checked = self.root(value).and_then(|found| self.expect("the initializer", found, ty)).and_then(|()| {
                if storage != Storage::SpecConstant {
                    ensure!(module.as_constant(value).is_some(), "the initializer is not a constant");
                    return Ok(());
                }
                let is_earlier = is_earlier.get_or_insert_with(|| module.variables.side_table(false));
                let is_known = self.is_made_of(value, &|variable| is_earlier[variable]);
                is_earlier[id] = true;
                ensure!(is_known, "the initializer is not made of constants and earlier specialization constants");
                Ok(())
            });
            self.report(checked, span);
        }
    }

    /// Whether a checked expression reads nothing but constants and the variables that `allows` accepts.
    pub(super) fn is_made_of(&self, root: ExprId, allows: &dyn Fn(VarId) -> bool) -> bool {
        let mut all = true;
        self.module.visit_tree(root, &mut |id| match self.module[id].kind {
            ExprKind::Variable(variable) => all &= allows(variable),
            ExprKind::Deref(_) | ExprKind::Texture(_) => all = false,
            _ => {}
        });
        all
    }

    /// Checks the type of a value, and all that it refers to.
    #[inline]
    pub(super) fn ty(&mut self, ty: Type) -> Checked {
        if is_sound_number(ty) { Ok(()) } else { self.any_type(ty) }
    }

    #[inline(never)]
    fn any_type(&mut self, ty: Type) -> Checked {
        self.depth(ty, 0)?;
        while let Some(id) = self.referenced.pop() {
            self.struct_depth(id, 0)?;
        }
        Ok(())
    }

    /// Checks a type that has `outer` levels around it, and gives its own.
    #[inline]
    fn depth(&mut self, ty: Type, outer: u32) -> Checked<u32> {
        if (is_sound_number(ty) || ty.is_image()) && outer <= MAX_TYPE_DEPTH {
            Ok(0)
        } else {
            self.any_depth(ty, outer)
        }
    }

    fn any_depth(&mut self, ty: Type, outer: u32) -> Checked<u32> {
        let types = &self.module.types;
        ensure!(types.contains(ty), "a type belongs to another module");
        let depth = match ty.kind() {
            _ if outer > MAX_TYPE_DEPTH => 1,
            _ if let Some((element, length)) = types.array(ty) => {
                self.length(length)?;
                let depth = self.depth(element, outer + 1)? + 1;

                // The linker sizes the members of blocks after arrays of them are made.
                ensure!(self.has_its_size(ty) || types.block(ty).is_some(), "{REDEFINED}");
                depth
            }
            TypeKind::Struct(id) => self.struct_depth(id, outer)?,
            _ => self.leaf_type(ty).map(|()| 0)?,
        };
        ensure!(outer + depth <= MAX_TYPE_DEPTH, "types nest deeper than {MAX_TYPE_DEPTH}, or a struct holds itself");
        Ok(depth)
    }

    /// Whether `ty`, if it is an array, records as many components as its elements have.
    pub(super) fn has_its_size(&self, ty: Type) -> bool {
        let (types, count) = (&self.module.types, self.module.types.part_count(ty).unwrap_or(1));
        types
            .array(ty)
            .is_none_or(|(element, _)| types.components(element).saturating_mul(count) == types.components(ty))
    }

    fn leaf_type(&mut self, ty: Type) -> Checked {
        let (columns, rows) = (ty.columns(), ty.rows());
        match ty.kind() {
            TypeKind::Void => Err(fault!("a value cannot be `void`")),
            TypeKind::Reference(id) if self.module.types[id].is_block => {
                self.referenced.push(id);
                Ok(())
            }
            TypeKind::Reference(_) => Err(fault!("a reference must point to a block")),
            TypeKind::Special(Special::Function | Special::Instruction) => {
                Err(fault!("only an intrinsic takes a `{ty}`"))
            }
            TypeKind::Special(kind) => self.special_type(kind, ty),
            _ if !ty.is_numeric() || is_sound_number(ty) => Ok(()),
            _ => Err(fault!("no type has {columns} columns of {rows} `{}`s", ty.scalar().name())),
        }
    }

    fn length(&self, length: Length) -> Checked {
        ensure!(length != Length::Fixed(0), "an array needs at least one element");
        if let Length::Specialized(id) = length { self.specialized_number(id, "a length") } else { Ok(()) }
    }

    fn specialized_number(&self, id: VarId, what: &str) -> Checked {
        let is_count = |it: &Variable| it.storage == Storage::SpecConstant && it.ty.is_scalar() && it.ty.is_integer();
        ensure!(
            self.is_global(id) && is_count(&self.module[id]),
            "{what} is no global integer specialization constant"
        );
        Ok(())
    }

    #[cold]
    fn special_type(&self, kind: Special, ty: Type) -> Checked {
        for parameter in self.module.types.parameters(ty) {
            if let TypeParameter::Specialized(id) = *parameter {
                self.specialized_number(id, "a parameter")?;
            }
        }
        check_parameters(kind, self.module.types.parameters(ty)).map_err(|why| fault!("`{}` {why}", kind.name()))?;
        let is_defined = self.module.spirv_type(ty).is_some_and(|spirv| spirv.kind_of_type() == kind);
        ensure!(!ty.is_spirv() || is_defined, "a `spirv_type` has no definition");
        Ok(())
    }

    #[inline(never)]
    fn struct_depth(&mut self, id: StructId, outer: u32) -> Checked<u32> {
        if let Some(depth) = self.depths[id] {
            return Ok(depth);
        }
        let definition = &self.module.types[id];
        self.name(definition.name)?;
        let (mut depth, mut components) = (0, 0u32);
        for member in &definition.members {
            self.name(member.name)?;
            depth = depth.max(self.depth(member.ty, outer + 1)? + 1);
            self.decorations(&member.decorations, member.ty)?;
            ensure!(self.module.types.block(member.ty).is_none(), "a member cannot be a block");
            components = components.saturating_add(self.module.types.components(member.ty));
        }
        ensure!(components == self.module.types.components(Type::structure(id)), "{REDEFINED}");
        self.depths[id] = Some(depth);
        Ok(depth)
    }
}

/// Whether `parameters` make a type of that kind. The error is the rest of a sentence that starts with its name.
pub fn check_parameters(kind: Special, parameters: &[TypeParameter]) -> Result<(), String> {
    const MOST_DIMENSIONS: u32 = 5;
    let number = |at: usize| parameters.get(at).and_then(|parameter| parameter.number());
    let mut wanted = kind.parameters().to_vec();
    if matches!(kind, Special::TensorLayout | Special::TensorView) {
        let dimensions = number(0).filter(|count| (1..=MOST_DIMENSIONS).contains(count));
        let dimensions = dimensions.ok_or_else(|| format!("has from 1 to {MOST_DIMENSIONS} dimensions"))?;
        if wanted.pop_if(|last| *last == SpecialParameter::Numbers).is_some() {
            wanted.extend((0..dimensions).map(|_| SpecialParameter::Number));
        }
    }
    if parameters.len() != wanted.len() {
        return Err(format!("takes {} parameters, not {}", wanted.len(), parameters.len()));
    }
    for (at, (&parameter, wanted)) in (1..).zip(parameters.iter().zip(wanted)) {
        let (fits, what) = match wanted {
            SpecialParameter::Scalar => {
                (matches!(parameter, TypeParameter::Scalar(it) if it != Scalar::Bool), "a type of number")
            }
            SpecialParameter::Switch => (matches!(parameter, TypeParameter::Number(0 | 1)), "`true` or `false`"),
            _ => (!matches!(parameter, TypeParameter::Scalar(_)), "an integer"),
        };
        if !fits {
            return Err(format!("takes {what} as parameter {at}"));
        }
    }
    let axes = || (2..parameters.len()).filter_map(number);
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other parameters are right")]
    let flaw = match kind {
        Special::CooperativeMatrix if number(1).is_some_and(|scope| !(2..=3).contains(&scope)) => {
            "needs the scope of a subgroup or a workgroup"
        }
        Special::CooperativeMatrix if [number(2), number(3)].contains(&Some(0)) => {
            "needs at least one row and one column"
        }
        Special::CooperativeMatrix if number(4).is_some_and(|usage| usage > 2) => "has no such use",
        Special::TensorLayout if number(1).is_some_and(|mode| mode > 4) => "has no such clamp mode",
        Special::TensorView
            if axes().any(|axis| Some(axis) >= number(0) || axes().filter(|&it| it == axis).count() > 1) =>
        {
            "needs a permutation of its dimensions"
        }
        _ => return Ok(()),
    };
    Err(flaw.into())
}

/// Whether it is a scalar, a vector or a matrix that exists.
#[inline]
fn is_sound_number(ty: Type) -> bool {
    matches!((ty.columns(), ty.rows()), (1, 1..=4))
        || matches!((ty.columns(), ty.rows()), (2..=4, 2..=4)) && ty.is_float()
}

fn declared_flags(declared: Flags) -> Checked {
    ensure!(!declared.contains(Flags::INVARIANT), "only an expression has the flag `invariant`");
    flags(declared)
}

#[inline]
pub(super) fn flags(flags: Flags) -> Checked {
    let precisions = (flags & Flags::PRECISION).bits();
    ensure!(precisions & precisions.wrapping_sub(1) == 0, "there is more than one precision");
    Ok(())
}
