//! The types that take `<parameters>`: cooperative matrices, and the layouts and views of tensors.

use glsl_ir::validate::check_parameters;
use glsl_ir::{Mode, ModeValue, Special, Type, TypeParameter};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, ExprKind as Syntax, List};

use crate::check::{Checked, Checker};

impl Checker<'_> {
    #[inline(never)]
    pub(in crate::check) fn generic_type(
        &mut self,
        kind: Special,
        written: List<ast::ExprId>,
        span: Span,
    ) -> Checked<Type> {
        let parameters = self.ast[written].iter().map(|&source| self.type_parameter(source));
        let mut parameters = parameters.collect::<Checked<Vec<_>>>()?;
        if kind == Special::CooperativeMatrix {
            // SPIR-V has these matrices in no other.
            self.module.modes.set(Mode::VulkanMemoryModel, ModeValue::On);
        } else if let Some(dimensions) = parameters.first().and_then(|first| first.number()) {
            // By default a layout does not clamp, and a view has no sizes of its own and permutes nothing.
            let axes = 0..if kind == Special::TensorView { dimensions.min(8) } else { 0 };
            let defaults = [dimensions, 0].into_iter().chain(axes);
            parameters.extend(defaults.skip(written.len()).map(TypeParameter::Number));
        }
        if let Err(flaw) = check_parameters(kind, &parameters) {
            bail!(self, span, "`{}` {flaw}", kind.name());
        }
        Ok(self.module.types.special_of(kind, &parameters))
    }

    fn type_parameter(&mut self, source: ast::ExprId) -> Checked<TypeParameter> {
        let span = self.span_of(source);
        if let Syntax::Type(ty) = self.ast[source].kind {
            let ty = self.constructor_type(ty)?;
            ensure!(self, ty.is_scalar(), span, "expected a scalar type, found `{}`", self.type_name(ty));
            return Ok(TypeParameter::Scalar(ty.scalar()));
        }
        let value = self.value(source)?;
        let (ty, known) = (self.module.ty(value), self.module.as_constant(value));
        let number = match known {
            Some(switch) if ty == Type::BOOL => switch.bits[0].into(),
            None if ty.is_scalar() && ty.is_integer() && self.is_specialized(value) => {
                ensure!(
                    self,
                    ty.scalar().width() == 32,
                    span,
                    "a specialized parameter of a type is an `int` or a `uint`"
                );
                return Ok(TypeParameter::Specialized(self.common_spec_constant(value)));
            }
            _ => self.constant_integer(value, "a parameter of a type", span)?.int(),
        };
        let Ok(number) = u32::try_from(number) else {
            bail!(self, span, "{number} is out of range for a parameter of a type")
        };
        Ok(TypeParameter::Number(number))
    }

    /// Whether `ty` is or holds what has no layout in memory, and so lives only in the variables of one invocation.
    pub(super) fn holds_generic(&self, ty: Type) -> bool {
        let kinds = [Special::CooperativeMatrix, Special::TensorLayout, Special::TensorView];
        self.holds(ty, |leaf| kinds.into_iter().any(|kind| leaf.is_special(kind)))
    }
}
