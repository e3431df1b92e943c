//! The modes that are a choice among words.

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

named_enum! {
    /// How a workgroup's invocations form quads.
    DerivativeGroup { Quads "quadsKHR", Linear "linearKHR", }
}

named_enum! {
    /// Which fragments wait for each other between `beginInvocationInterlockARB` and its end.
    Interlock {
        PixelOrdered "pixel_interlock_ordered", PixelUnordered "pixel_interlock_unordered",
        SampleOrdered "sample_interlock_ordered", SampleUnordered "sample_interlock_unordered",
    }
}

named_enum! {
    /// What a fragment shader promises of `gl_FragStencilRefARB`, for one side of the primitives.
    StencilLayout {
        UnchangedFront "unchanged_front_amd", GreaterFront "greater_front_amd", LessFront "less_front_amd",
        UnchangedBack "unchanged_back_amd", GreaterBack "greater_back_amd", LessBack "less_back_amd",
    }
}

impl StencilLayout {
    pub(super) const FRONT: &[&str] = Self::NAMES.split_at(3).0;
    pub(super) const BACK: &[&str] = Self::NAMES.split_at(3).1;
}

impl Primitive {
    /// How many vertices a geometry shader gets of one.
    pub const fn vertices(self) -> u32 {
        match self {
            Self::Points => 1,
            Self::Lines | Self::LineStrip | Self::Isolines => 2,
            Self::Triangles | Self::TriangleStrip => 3,
            Self::LinesAdjacency | Self::Quads => 4,
            Self::TrianglesAdjacency => 6,
        }
    }
}
