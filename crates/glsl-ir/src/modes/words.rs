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
