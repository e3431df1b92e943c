//! What is true of a shader as a whole: its stage, its `layout(...) in` and `out` lines, and its source language.

use smallvec::SmallVec;

named_enum! {
    /// What a geometry or tessellation shader takes or makes.
    Primitive in public_primitive {
        Points "points", Lines "lines", LinesAdjacency "lines_adjacency", LineStrip "line_strip",
        Triangles "triangles", TrianglesAdjacency "triangles_adjacency", TriangleStrip "triangle_strip",
        Quads "quads", Isolines "isolines",
    }
}

named_enum! {
    /// How the tessellator divides an edge.
    Spacing in public_spacing {
        Equal "equal_spacing", FractionalEven "fractional_even_spacing", FractionalOdd "fractional_odd_spacing",
    }
}

named_enum! {
    /// The order of a tessellated triangle's vertices.
    Winding in public_winding { Clockwise "cw", CounterClockwise "ccw", }
}

named_enum! {
    /// What a fragment shader promises of `gl_FragDepth`.
    DepthLayout in public_depth_layout {
        Any "depth_any", Greater "depth_greater", Less "depth_less", Unchanged "depth_unchanged",
    }
}

/// The layout qualifiers that belong to the shader and to no variable. `None` means that it is not declared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    /// A compute shader's workgroup size; the default where an axis is specialized.
    pub local_size: Option<[u32; 3]>,
    /// `local_size_x_id` and the like.
    pub local_size_ids: [Option<u32>; 3],
    /// A geometry shader's input, or the tessellator's domain.
    pub input_primitive: Option<Primitive>,
    /// A geometry shader's output.
    pub output_primitive: Option<Primitive>,
    /// A geometry shader's `max_vertices`, or a tessellation control shader's `vertices`.
    pub output_vertices: Option<u32>,
    /// A geometry shader's `invocations`.
    pub invocations: Option<u32>,
    /// The tessellator's spacing.
    pub spacing: Option<Spacing>,
    /// The tessellator's vertex order.
    pub winding: Option<Winding>,
    /// `point_mode`.
    pub point_mode: bool,
    /// `early_fragment_tests`.
    pub early_fragment_tests: bool,
    /// `origin_upper_left`.
    pub origin_upper_left: bool,
    /// `pixel_center_integer`.
    pub pixel_center_integer: bool,
    /// The layout of `gl_FragDepth`.
    pub depth: Option<DepthLayout>,
    /// Each `blend_support_` qualifier, by the rest of its name.
    pub blend_support: Vec<String>,
    /// Transform feedback buffers, each with the `xfb_stride` declared for it.
    pub xfb_strides: SmallVec<[(u32, u32); 2]>,
}
