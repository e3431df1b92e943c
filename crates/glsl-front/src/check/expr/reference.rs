//! Conversions of buffer references, and arithmetic on them.

use glsl_ir::edit::{Temporaries, access_qualifiers};
use glsl_ir::layout::{Layouts, Rules, round_up};
use glsl_ir::{ExprId, Flags, Op, Scalar, Storage, Type, TypeKind};
use glsl_syntax::Span;

use crate::check::declare::DEFAULT_REFERENCE_ALIGN;
use crate::check::{Checked, Checker, feature};

pub const ADDRESS: Type = Type::vector(Scalar::U64, 1);
pub const SPLIT_ADDRESS: Type = Type::vector(Scalar::U32, 2);

impl Checker<'_> {
    /// `ty(value)`, if that turns a reference into another or into an address, or an address into a reference.
    /// One of the two types is a reference.
    #[cold]
    pub(super) fn convert_reference(&mut self, value: ExprId, ty: Type, span: Span) -> Checked<Option<ExprId>> {
        let types = [self.module.ty(value), ty];
        if !types.into_iter().all(|each| each.is_reference() || each == ADDRESS || each == SPLIT_ADDRESS) {
            return Ok(None);
        }
        self.require_if(types.contains(&SPLIT_ADDRESS), &feature::REFERENCE_AS_UVEC2, span)?;
        Ok(Some(self.module.bitcast(value, ty)))
    }

    /// `+` or `-` of a reference and an integer, or `-` of two references; nothing for any other operands.
    #[cold]
    pub(super) fn reference_arithmetic(
        &mut self,
        op: Op,
        left: ExprId,
        right: ExprId,
        span: Span,
    ) -> Checked<Option<ExprId>> {
        let types = [self.module.ty(left), self.module.ty(right)];
        match types.map(|ty| ty.is_scalar() && ty.is_integer()) {
            [false, true] => self.offset_reference(left, op, right, span).map(Some),
            [true, false] if op == Op::Add => self.offset_reference(right, op, left, span).map(Some),
            _ if op == Op::Sub && types[0] == types[1] => {
                let size = self.referent_size(types[0], span)?;
                let addresses = [left, right].map(|each| self.module.bitcast(each, ADDRESS));
                let distance = self.module.operation(Op::Sub, &addresses);
                let operands = [distance, size].map(|each| self.module.convert(each, Scalar::I64));
                Ok(self.apply(Op::Div, &operands))
            }
            _ => Ok(None),
        }
    }

    /// The reference that lies `count` blocks after (`Add`) or before (`Sub`) `reference`.
    #[cold]
    pub(super) fn offset_reference(&mut self, reference: ExprId, op: Op, count: ExprId, span: Span) -> Checked<ExprId> {
        let ty = self.module.ty(reference);
        let size = self.referent_size(ty, span)?;
        let count = self.module.convert(count, Scalar::I64);
        let count = self.module.convert(count, Scalar::U64);
        let distance = self.module.operation(Op::Mul, &[count, size]);
        let address = self.module.bitcast(reference, ADDRESS);
        let moved = self.module.operation(op, &[address, distance]);
        let moved = self.module.bitcast(moved, ty);
        let qualifiers = access_qualifiers(&self.module, reference);
        if qualifiers.is_empty() {
            return Ok(self.keep_shallow(moved));
        }
        // Only a variable can be `coherent` or `volatile`.
        let holder = self.add_temporary(ty, Flags::empty());
        self.module.variables[holder].decorations.qualifiers = qualifiers;
        Ok(self.initialize(holder, moved))
    }

    /// The bytes from one block that a `reference` points to, to the next.
    fn referent_size(&mut self, reference: Type, span: Span) -> Checked<ExprId> {
        self.require(&feature::REFERENCE_ARITHMETIC, span)?;
        let TypeKind::Reference(id) = reference.kind() else { bail!(self, span, "expected a buffer reference") };
        let (block, layouts) = (&self.module.types[id], Layouts::new(&self.module));
        let rules = Rules::of_block(block, Storage::Buffer);
        let last = block.members.last().filter(|_| !self.module.types.has_open_length(Type::structure(id)));
        let Some((last, offset)) = last.zip(layouts.offsets(id, rules).last().copied()) else {
            bail!(self, span, "arithmetic on `{}` needs a block of known size", self.type_name(reference));
        };
        let end = offset.saturating_add(layouts.extent(last.ty, rules.of_member(last)).size);
        let size = round_up(end, block.reference_align.unwrap_or(DEFAULT_REFERENCE_ALIGN));
        Ok(self.number(ADDRESS, size.into()))
    }
}
