//! Made-up values for textures, images and inputs: small, exact in every float width, and the same on every host.

use super::{Cell, Machine, Ran, first_cause};
use crate::{Component, Role, Scalar, ScalarKind, Texture, TextureOp, Type};

/// A hash of the words that were put into it. Expected outputs that users store depend on this very function.
#[derive(Clone, Copy)]
pub(super) struct Digest(pub u64);

impl Digest {
    pub fn of_name(name: &str) -> Self {
        name.bytes().fold(Self(0), |digest, byte| digest.with(byte.into()))
    }

    pub fn with(self, word: u64) -> Self {
        let mixed = (self.0.rotate_left(23) ^ word).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Self((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9))
    }
}

/// A float is a multiple of 1/64 from 0 to below 1, and an integer is from 0 to 3, which most arrays take as an index.
pub(super) fn number(scalar: Scalar, digest: Digest) -> Component {
    match scalar.kind() {
        ScalarKind::Float => Component::from_float(scalar, (digest.0 >> 58) as f64 / 64.0),
        _ => Component::from_bits(scalar, digest.0 >> 62),
    }
}

/// The four components of a texel. Those that are integers are from 0 to 63.
pub(super) fn texel(scalar: Scalar, digest: Digest) -> [Cell; 4] {
    let component = |digest: Digest| if scalar.is_float() { number(scalar, digest).bits } else { digest.0 >> 58 };
    [0, 1, 2, 3].map(|lane| Cell::new(component(digest.with(lane))))
}

impl Machine<'_> {
    /// Replaces the handles of a texture and a sampler with one, or an address with a handle.
    pub(super) fn combine_handles(&mut self, start: usize) -> Ran {
        (start..self.stack.len()).try_for_each(|at| self.touch_handle(self.stack[at].bits, None))?;
        let parts = &self.stack[start..];
        let digest = parts[1..].iter().fold(Digest(parts[0].bits), |digest, part| digest.with(part.bits));
        let combined = Cell { bits: digest.0, undefined: first_cause(parts) };
        self.replace(start, &[combined]);
        Ok(())
    }

    /// Replaces the operands, which start at `start`, with the result. What a GPU could not tell apart gives the same:
    /// the two zeros, a projection and its quotient, and a bias, offset or component of zero and none.
    /// An implicit level depends on the coordinate's derivatives.
    #[inline(never)]
    pub(super) fn sample(&mut self, texture: Texture, ty: Type, start: usize) -> Ran {
        self.touch_handle(self.stack[start].bits, None)?;
        let is_projective = texture.op == TextureOp::SampleProjective;
        let mut digest = Digest::of_name(if is_projective { TextureOp::Sample } else { texture.op }.name());
        let (mut next, mut divisor) = (start, None);
        for (role, &operand) in texture.roles.iter().zip(&self.module[texture.operands]) {
            let (operand, first) = (self.module.ty(operand), next);
            next += self.size(operand);
            let mut components: Vec<_> = self.stack[first..next]
                .iter()
                .map(|cell| Component { scalar: operand.scalar(), bits: cell.bits })
                .collect();
            if is_projective && role == Role::Coordinate {
                divisor = components.pop();
            }
            if matches!(role, Role::Bias | Role::Offset | Role::Component) && !components.iter().any(|it| it.is_true())
            {
                continue;
            }
            let divisor = divisor.filter(|_| matches!(role, Role::Coordinate | Role::Reference));
            let plain = |it: Component| if it.scalar.is_float() { it.map(|x| x + 0.0) } else { it };
            let words = components.iter().map(|&it| plain(divisor.map_or(it, |divisor| it / divisor)).bits);
            digest = words.fold(digest.with(role as u64), Digest::with);
        }
        let is_count = matches!(texture.op, TextureOp::Size | TextureOp::Levels | TextureOp::Samples);
        let mut undefined = first_cause(&self.stack[start..]);
        if let Some(coordinate) = self.module.texture_operand(texture, Role::Coordinate)
            && texture.op.has_implicit_lod(texture.roles)
            && self.has_quads()
        {
            let gradients = self.gradients(coordinate)?;
            undefined = undefined.or(first_cause(&gradients));
            // Only whether it varies counts, since a projection and its quotient have other gradients.
            if gradients.iter().any(|cell| cell.bits != 0) {
                digest = digest.with(Role::GradientX as u64);
            }
        }
        let mut cells =
            texel(ty.scalar(), digest).map(|cell| Cell { bits: cell.bits + u64::from(is_count), undefined });
        if texture.roles.has(Role::Reference) && texture.op != TextureOp::Gather {
            cells = [cells[0], cells[0], cells[0], Cell { bits: 1f32.to_bits().into(), undefined }];
        }
        self.replace(start, &cells[..ty.components()]);
        Ok(())
    }
}
