//! The storage image. It has so few texels that accesses often meet, and `main` writes them all first.

use super::effects::Effects;
use super::expressions::Expr;
use super::interface::IMAGE_BINDING;
use super::{Generator, Role, Variable};
use crate::number::{FLOAT, INT, Scalar, UINT};
use crate::program::Image;
use crate::tape::Span;
use crate::types::Type;

const WIDTH: u8 = 2;

/// The formats that atomics work on, and that GLSL ES lets a shader both read and write.
const FORMATS: [(Scalar, &str); 3] = [(INT, "r32i"), (UINT, "r32ui"), (FLOAT, "r32f")];

impl Generator<'_> {
    pub(super) fn image_declaration(&mut self) {
        if !(self.program.profile.images && self.has_buffers() && self.program.invocations == 1 && self.tape.chance(15))
        {
            return;
        }
        let (scalar, format) = self.tape.pick(&FORMATS);
        let qualifier = self.tape.weighted(&[("", 6), ("restrict ", 1), ("coherent ", 1), ("volatile ", 1)]);
        let (_, prefix) = scalar.spelling();
        self.declare(format_args!(
            "layout({format}, binding = {IMAGE_BINDING}) {qualifier}uniform highp {prefix}image2D image;"
        ));
        self.program.image = Some(Image { binding: IMAGE_BINDING, format, width: WIDTH.into(), scalar });
        for x in 0..WIDTH {
            let texel = Variable::new("", self.tape.label(), scalar.into(), Role::ReadOnly);
            self.variables
                .push(Variable { bit: Effects::IMAGE, ..texel.named(&load(&format!("image, ivec2({x}, 0)"))) });
        }
    }

    pub(super) fn image_holds(&self, ty: &Type) -> bool {
        self.program.image.is_some_and(|image| *ty == image.scalar.into())
    }

    pub(super) fn clear_image(&mut self) {
        let Some(Image { scalar, .. }) = self.program.image else { return };
        for x in 0..WIDTH {
            let value = self.span(Span::Other, |g| g.input_number(scalar));
            self.line(format_args!("imageStore(image, ivec2({x}, 0), {}({value}));", Type::Vector(scalar, 4)));
        }
    }

    /// The image and a coordinate. It counts as read, so that no other argument writes it.
    fn texel(&mut self, depth: u32) -> String {
        self.perform(Effects::read(Effects::IMAGE));
        format!("image, ivec2({}, 0)", self.index(WIDTH, depth))
    }

    pub(super) fn image_store(&mut self, depth: u32) -> Option<()> {
        let ty = Type::Vector(self.program.image?.scalar, 4);
        let (texel, value) = (self.texel(1), self.storable(&ty, depth));
        self.perform(Effects::write(Effects::IMAGE));
        self.line(format_args!("imageStore({texel}, {});", value.text));
        Some(())
    }

    /// A load or an atomic operation, for a type that the image holds.
    pub(super) fn image_access(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        if !(self.tape.chance(60) && self.allows(Effects::write(Effects::IMAGE))) {
            let texel = self.allows(Effects::read(Effects::IMAGE)).then(|| self.texel(1))?;
            return Some(Expr::stored(load(&texel), ty));
        }
        let texel = self.texel(depth);
        let call = self.atomic_call("imageAtomic", &texel, ty, depth);
        self.perform(Effects::write(Effects::IMAGE));
        Some(call)
    }
}

fn load(texel: &str) -> String {
    format!("imageLoad({texel}).x")
}
