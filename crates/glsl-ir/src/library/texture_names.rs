//! The names of texture functions, and where each exists.
//!
//! The several hundred names follow one pattern, so they are read and not listed: a stem, before GLSL 1.30 the shape
//! of the sampler, `Proj`, `Lod` or `Grad`, `Offset`, `Clamp`, and a vendor, as in `shadow2DRectProjGradARB`.

use glsl_dialect::Extension::*;
use glsl_dialect::available::*;
use glsl_dialect::stage::*;
use glsl_dialect::{Availability, Dialect, Scope};

use super::textures::{Level, Offset, TextureFunction};
use crate::Dimension::{self, Buffer, Cube, D1, D2, D3, Rect};
use crate::{ImageClass, ImageType, Scalar, TextureOp};

/// Who named a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Vendor {
    Core,
    Arb,
    Ext,
    Amd,
}

/// A longer spelling comes before those that it starts with.
const SHAPES: [(&str, (Dimension, bool)); 8] = [
    ("1DArray", (D1, true)),
    ("2DArray", (D2, true)),
    ("2DRect", (Rect, false)),
    ("1D", (D1, false)),
    ("2D", (D2, false)),
    ("3D", (D3, false)),
    ("Cube", (Cube, false)),
    ("Buffer", (Buffer, false)),
];

const STEMS: [(&str, (TextureOp, bool)); 8] = [
    ("sparseTextureGather", (TextureOp::Gather, false)),
    ("sparseTexture", (TextureOp::Sample, false)),
    ("sparseTexelFetch", (TextureOp::Fetch, false)),
    ("textureSize", (TextureOp::Size, false)),
    ("textureGather", (TextureOp::Gather, false)),
    ("texture", (TextureOp::Sample, false)),
    ("texelFetch", (TextureOp::Fetch, false)),
    ("shadow", (TextureOp::Sample, true)),
];

/// The names that follow no pattern.
const IRREGULAR: &str =
    "textureQueryLod textureQueryLOD textureQueryLevels textureSamples subpassLoad imageSize imageSamples";

/// Takes the first of `choices` that `rest` starts with off it.
fn take<T: Copy>(rest: &mut &str, choices: &[(&str, T)]) -> Option<T> {
    let (after, choice) = choices.iter().find_map(|&(text, choice)| Some((rest.strip_prefix(text)?, choice)))?;
    *rest = after;
    Some(choice)
}

impl TextureFunction {
    /// The function that some dialect has under `name`.
    pub(super) fn named(name: &str) -> Option<Self> {
        let plain = |op| Self {
            op,
            is_for_storage: false,
            sampler: None,
            level: Level::Implicit,
            offset: Offset::None,
            vendor: Vendor::Core,
            is_sparse: false,
            clamps: false,
        };
        Some(match name {
            "texture" => plain(TextureOp::Sample),
            "textureQueryLod" => plain(TextureOp::QueryLod),
            "textureQueryLOD" => Self { vendor: Vendor::Arb, ..plain(TextureOp::QueryLod) },
            "textureQueryLevels" => plain(TextureOp::Levels),
            "textureSamples" => plain(TextureOp::Samples),
            "subpassLoad" => plain(TextureOp::SubpassLoad),
            "imageSize" => Self { is_for_storage: true, ..plain(TextureOp::Size) },
            "imageSamples" => Self { is_for_storage: true, ..plain(TextureOp::Samples) },
            _ => Self::read(name)?,
        })
    }

    /// Every way to put the parts together, and the names that follow no pattern. Most are no function's.
    pub(super) fn possible_names() -> Vec<String> {
        let shapes = SHAPES.map(|(shape, _)| shape);
        let optional_parts: [&[&str]; 6] =
            [&shapes, &["Proj"], &["Lod", "Grad"], &["Offset", "Offsets"], &["Clamp"], &["ARB", "EXT", "AMD"]];
        let mut names: Vec<String> = STEMS.map(|(stem, _)| stem.into()).into();
        for choices in optional_parts {
            for start in names.clone() {
                names.extend(choices.iter().map(|choice| format!("{start}{choice}")));
            }
        }
        names.extend(IRREGULAR.split(' ').map(String::from));
        names
    }

    /// Ways to put the commonest parts together. Not all of them are names.
    pub(super) fn usual_names() -> impl Iterator<Item = String> {
        let stems =
            STEMS.into_iter().flat_map(|(stem, _)| ["", "2D", "3D", "Cube"].map(|shape| format!("{stem}{shape}")));
        let levels =
            stems.flat_map(|stem| ["", "Proj", "Lod", "Grad", "ProjLod"].map(|level| format!("{stem}{level}")));
        levels.flat_map(|name| [format!("{name}Offset"), name]).chain(IRREGULAR.split(' ').map(String::from))
    }

    fn read(mut name: &str) -> Option<Self> {
        let is_sparse = name.starts_with("sparse");
        let rest = &mut name;
        let (mut op, shadow) = take(rest, &STEMS)?;
        let sampler = take(rest, &SHAPES).map(|(dimension, arrayed)| ImageType {
            class: ImageClass::Combined,
            scalar: Scalar::F32,
            dimension,
            arrayed,
            multisampled: false,
            shadow,
        });
        let mut level = Level::Implicit;
        if op == TextureOp::Sample {
            op = take(rest, &[("Proj", TextureOp::SampleProjective)]).unwrap_or(op);
            level = take(rest, &[("Lod", Level::Explicit), ("Grad", Level::Gradients)]).unwrap_or(level);
        }
        if op == TextureOp::Gather {
            level = take(rest, &[("Lod", Level::Explicit)]).unwrap_or(level);
        }
        let offset = take(rest, &[("Offsets", Offset::Four), ("Offset", Offset::One)]).unwrap_or(Offset::None);
        let clamps = take(rest, &[("Clamp", ())]).is_some();
        let vendor =
            take(rest, &[("ARB", Vendor::Arb), ("EXT", Vendor::Ext), ("AMD", Vendor::Amd)]).unwrap_or(Vendor::Core);
        let function = Self { op, is_for_storage: false, sampler, level, offset, vendor, is_sparse, clamps };
        let is_sound = match sampler {
            _ if clamps && (op != TextureOp::Sample || level == Level::Explicit) => false,
            Some(_) if is_sparse || clamps => false,
            None if op == TextureOp::Gather && level == Level::Explicit => vendor == Vendor::Amd,
            None if is_sparse || clamps => !shadow && op != TextureOp::SampleProjective && vendor == Vendor::Arb,
            Some(sampler) => {
                op != TextureOp::Gather && function.suits(sampler) && function.old_scope(sampler).is_some()
            }
            None => !shadow && vendor == Vendor::Core,
        };
        let offset_fits = match offset {
            Offset::None => true,
            Offset::One => op != TextureOp::Size,
            Offset::Four => op == TextureOp::Gather,
        };
        (rest.is_empty() && is_sound && offset_fits).then_some(function)
    }

    /// Where the name exists.
    pub(super) fn scope(self, dialect: &Dialect) -> Scope {
        if let Some(sampler) = self.sampler {
            let scope = self.old_scope(sampler).unwrap_or(NOWHERE);
            let lod_in_every_stage = INTEGERS.or(&[ArbShaderTextureLod]);
            let is_vertex_only = self.level == Level::Explicit && self.vendor == Vendor::Core;
            return if is_vertex_only && !dialect.has(&lod_in_every_stage) {
                scope.only(VERTEX)
            } else {
                scope.scope()
            };
        }
        match self.op {
            _ if self.vendor == Vendor::Amd => with(&[AmdTextureGatherBiasLod]).scope(),
            // SPIR-V has a least level only for what works out its level.
            _ if self.clamps && self.level == Level::Implicit => with(&[ArbSparseTextureClamp]).only(DERIVING),
            _ if self.clamps => with(&[ArbSparseTextureClamp]).scope(),
            _ if self.is_sparse => SPARSE_TEXTURES.scope(),
            TextureOp::QueryLod if dialect.stage.is_in(WORKGROUP) => COMPUTE_DERIVATIVES.scope(),
            TextureOp::Size if self.is_for_storage => since(430, 310).or(&[ArbShaderImageSize]).scope(),
            TextureOp::Gather if self.offset == Offset::Four => SHADER5.scope(),
            TextureOp::Gather => BIT_FIELDS.or(&[ArbTextureGather]).scope(),
            TextureOp::QueryLod if self.vendor == Vendor::Arb => with(&[ArbTextureQueryLod]).only(DERIVING),
            TextureOp::QueryLod => desktop(400).or(&[ArbTextureQueryLod]).only(DERIVING),
            TextureOp::Levels => desktop(430).or(&[ArbTextureQueryLevels]).scope(),
            TextureOp::Samples => desktop(450).or(&[ArbShaderTextureImageSamples]).scope(),
            TextureOp::SubpassLoad => VULKAN.only(FRAGMENT),
            TextureOp::Sample | TextureOp::SampleProjective | TextureOp::Fetch | TextureOp::Size => V130.scope(),
        }
    }

    /// Where a name that holds the shape of its sampler exists, if anywhere.
    fn old_scope(self, sampler: ImageType) -> Option<Availability> {
        let ImageType { dimension, arrayed, shadow, .. } = sampler;
        let is_plain =
            matches!(self.op, TextureOp::Sample | TextureOp::SampleProjective) && self.offset == Offset::None;
        let is_es_shape = matches!(dimension, D2 | Cube) && !arrayed;
        Some(match (self.vendor, self.level) {
            (Vendor::Core, _) if !is_plain || shadow && dimension == Cube => SHADER4,
            (Vendor::Core, Level::Gradients) => SHADER4,
            (Vendor::Core, _) if arrayed => SHADER4.or(&[ExtTextureArray]),
            (Vendor::Core, _) if is_es_shape && !shadow => DEPRECATED,
            (Vendor::Core, _) if dimension == D3 => DEPRECATED_DESKTOP.or(&[OesTexture3d]),
            (Vendor::Core, _) => DEPRECATED_DESKTOP,
            _ if !is_plain || arrayed || shadow && dimension == Cube => return None,
            (Vendor::Arb, Level::Gradients) => with(&[ArbShaderTextureLod]),
            (Vendor::Ext, Level::Implicit) if is_es_shape && shadow => with(&[ExtShadowSamplers]),
            (Vendor::Ext, Level::Explicit | Level::Gradients) if is_es_shape && !shadow => with(&[ExtShaderTextureLod]),
            _ => return None,
        })
    }
}
