//! The dialects of GLSL: which versions, extensions and stages there are, and what each has.
//!
//! Internal. It holds tables and no compiler: the parser, the checker, the IR's validator and the writers all read a
//! fact from the same row. A row says where its subject exists with an [`Availability`], or with a [`Scope`] if not
//! every stage has it.

#[macro_use]
mod named;

mod availability;
pub mod available;
mod constants;
mod context;
mod extension;
pub mod feature;
mod image;
mod keyword;
mod limits;
mod qualifier;
pub mod restriction;
mod scalar;
mod site;
mod special;
pub mod stage;
mod type_name;
mod version;

pub use availability::{Availability, Lack, NEVER, Scope};
pub use context::{Context, Family, UnknownApi};
pub use extension::{Extension, ExtensionSet};
pub use feature::Feature;
pub use image::{Dimension, ImageClass, ImageType};
pub use keyword::{Keyword, Meaning, SpirvWord, Word, YuvStandard, keywords};
pub use limits::{Limit, Limits, NamedConstant};
pub use qualifier::{QualifierGroup, QualifierWord, Qualifiers};
pub use restriction::Restriction;
pub use scalar::{Scalar, ScalarKind};
pub use site::Site;
pub use special::{Opacity, Special, SpecialParameter};
pub use stage::{Stage, StageTraits, Stages};
pub use type_name::BuiltinType;
pub use version::{Api, Dialect, Language, Profile, Version};

/// The twins that `glsl_opt` offers its users: see [`named_enum`].
pub mod public {
    pub use crate::context::public_context::Context;
    pub use crate::image::public_dimension::Dimension;
    pub use crate::image::public_image_class::ImageClass;
    pub use crate::scalar::public_scalar::Scalar;
    pub use crate::stage::public_stage::Stage;
}
