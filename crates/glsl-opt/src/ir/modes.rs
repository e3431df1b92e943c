//! The layout qualifiers of a stage.

use super::{DepthLayout, Module, Primitive, Spacing, Winding};

/// Declares the fields that are copied as they are, and after `...` those that hold an enum.
macro_rules! modes {
    (
        $($(#[$doc:meta])* $field:ident: $ty:ty,)*
        ...
        $($(#[$enum_doc:meta])* $enum_field:ident: $enum:ident,)*
    ) => {
        /// The layout qualifiers that belong to the shader and to no variable. `None` is for one that is not declared.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Modes {
            $($(#[$doc])* pub $field: $ty,)*
            $($(#[$enum_doc])* pub $enum_field: Option<$enum>,)*
            /// Transform feedback buffers, each with the `xfb_stride` that is declared for it.
            pub xfb_strides: Vec<(u32, u32)>,
        }

        /// # Modes
        impl Module {
            /// Its `layout(...) in` and `layout(...) out` lines.
            pub fn modes(&self) -> Modes {
                let glsl_ir::Modes { $($field,)* $($enum_field,)* xfb_strides } = self.internal.modes.clone();
                Modes { $($field,)* $($enum_field: $enum_field.map(glsl_ir::$enum::public),)* xfb_strides: xfb_strides.into_vec() }
            }

            /// Replaces them.
            pub fn set_modes(&mut self, modes: Modes) {
                self.internal.modes = glsl_ir::Modes {
                    $($field: modes.$field,)*
                    $($enum_field: modes.$enum_field.map($enum::internal),)*
                    xfb_strides: modes.xfb_strides.into(),
                };
            }
        }
    };
}

modes! {
    /// A compute shader's workgroup size; the default where an axis is specialized.
    local_size: Option<[u32; 3]>,
    /// `local_size_x_id` and the like.
    local_size_ids: [Option<u32>; 3],
    /// A geometry shader's `max_vertices`, or a tessellation control shader's `vertices`.
    output_vertices: Option<u32>,
    /// A geometry shader's `invocations`.
    invocations: Option<u32>,
    /// `point_mode`.
    point_mode: bool,
    /// `early_fragment_tests`.
    early_fragment_tests: bool,
    /// `origin_upper_left`.
    origin_upper_left: bool,
    /// `pixel_center_integer`.
    pixel_center_integer: bool,
    /// Each `blend_support_` qualifier, by the rest of its name.
    blend_support: Vec<String>,
    ...
    /// A geometry shader's input, or the tessellator's domain.
    input_primitive: Primitive,
    /// A geometry shader's output.
    output_primitive: Primitive,
    /// The tessellator's spacing.
    spacing: Spacing,
    /// The tessellator's vertex order.
    winding: Winding,
    /// The layout of `gl_FragDepth`.
    depth: DepthLayout,
}
