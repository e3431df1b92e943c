//! The `#[non_exhaustive]` twins of the named enums, which `glsl_opt` offers its users: see [`named_enum`].

pub use glsl_dialect::public::{Dimension, ImageClass, Scalar, Stage};

pub use crate::built_in::public_built_in::BuiltIn;
pub use crate::hint::public_hint::Hint;
pub use crate::image::public_image_format::ImageFormat;
pub use crate::image::public_role::Role;
pub use crate::image::public_texture_op::TextureOp;
pub use crate::intrinsic::table::public_intrinsic::Intrinsic;
pub use crate::modes::words::public_depth_layout::DepthLayout;
pub use crate::modes::words::public_primitive::Primitive;
pub use crate::modes::words::public_spacing::Spacing;
pub use crate::modes::words::public_winding::Winding;
use crate::ops::Properties;
pub use crate::ops::public_op::Op;
pub use crate::storage::public_storage::Storage;
pub use crate::types::public_packing::Packing;
pub use crate::variable::public_layout::Layout;

impl Op {
    /// 1 for a unop, 2 for a binop, 3 for a triop and 4 for a quadop.
    pub fn arity(self) -> usize {
        self.internal().arity()
    }

    /// Whether its first two operands may change places.
    pub fn is_commutative(self) -> bool {
        self.internal().has(Properties::COMMUTATIVE)
    }

    /// Whether each component of its result depends only on that component of its operands, with scalars broadcast.
    pub fn is_component_wise(self) -> bool {
        self.internal().has(Properties::LANEWISE)
    }
}
