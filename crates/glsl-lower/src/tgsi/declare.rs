//! Spells all that comes before the instructions: the stage, its properties, the declarations and the immediates.

use std::fmt::{self, Write};

use glsl_ir::{BuiltIn, DepthLayout, Mode, Module, Primitive, Qualifiers, Scalar, Spacing, Stage, Winding};

use super::immediates::Immediate;
use super::interface::{Declaration, Interface, Slot};
use super::print::array_starts;
use super::program::{File, Program, Register};
use super::resources::{Resources, View};
use super::semantic::Semantic;
use super::{Options, Shader};

pub(super) fn write_header(
    text: &mut String,
    shader: &Shader<'_>,
    program: &Program,
    immediates: &[Immediate],
    options: Options,
) -> fmt::Result {
    text.push_str(match shader.module.stage {
        Stage::Vertex => "VERT\n",
        Stage::TessControl => "TESS_CTRL\n",
        Stage::TessEvaluation => "TESS_EVAL\n",
        Stage::Geometry => "GEOM\n",
        Stage::Fragment => "FRAG\n",
        Stage::Compute => "COMP\n",
        Stage::Task
        | Stage::Mesh
        | Stage::RayGeneration
        | Stage::Intersection
        | Stage::AnyHit
        | Stage::ClosestHit
        | Stage::Miss
        | Stage::Callable => unreachable!("TGSI lacks this stage"),
    });
    write_properties(text, shader.module, &shader.interface)?;
    for file in [File::Input, File::SystemValue, File::Output] {
        for (index, (slot, declaration)) in shader.interface.declarations(file).iter().enumerate() {
            let vertices = if declaration.is_per_vertex { "[]" } else { "" };
            write!(text, "DCL {}{vertices}[{index}]", file.name())?;
            write_meaning(text, shader.module.stage, file, *slot, *declaration)?;
        }
    }
    write_views(text, &shader.resources, program, options)?;
    write_buffers(text, &shader.resources)?;
    write_temporaries(text, program)?;
    for (index, immediate) in immediates.iter().enumerate() {
        let [x, y, z, w] = std::array::from_fn(|lane| immediate.values.get(lane).copied().unwrap_or(0));
        match immediate.holds_doubles {
            true => writeln!(text, "IMM[{index}] FLT64 {{{:?}, {:?}}}", f64::from_bits(x), f64::from_bits(y))?,
            // virglrenderer rounds a `FLT32` to eight digits, so floats are written as their bits.
            false => writeln!(text, "IMM[{index}] UINT32 {{{x}, {y}, {z}, {w}}}")?,
        }
    }
    Ok(())
}

/// What TGSI is said to lack, if no property says `mode` and it cannot be left out.
pub(super) fn lack_of(mode: Mode) -> Option<&'static str> {
    use Mode::*;
    match mode {
        LocalSize | InputPrimitive | OutputPrimitive | OutputVertices | Invocations | Spacing | Winding | Depth
        | PointMode | EarlyFragmentTests | OriginUpperLeft | PixelCenterInteger => None,
        // The driver is told of transform feedback apart from the shader.
        XfbStride => None,
        LocalSizeXId | LocalSizeYId | LocalSizeZId => Some("specialization constants"),
        BlendSupport => Some("advanced blend equations"),
        // It only says how SPIR-V is written.
        StorageBufferClass => None,
        OutputPrimitives
        | DerivativeGroup
        | Interlock
        | PostDepthCoverage
        | EarlyAndLateTests
        | FrontStencil
        | BackStencil
        | FullQuads
        | QuadDerivatives
        | Views
        | PrimitiveCulling
        | MaximalReconvergence
        | SubgroupUniformControlFlow
        | OpacityMicromap
        | OpacityMicromapId
        | VulkanMemoryModel => Some(mode.noun()),
    }
}

fn property(text: &mut String, name: &str, value: Option<impl fmt::Display>) -> fmt::Result {
    value.map_or(Ok(()), |value| writeln!(text, "PROPERTY {name} {value}"))
}

fn write_properties(text: &mut String, module: &Module, interface: &Interface) -> fmt::Result {
    let modes = &module.modes;
    match module.stage {
        Stage::Vertex => {}
        Stage::Task
        | Stage::Mesh
        | Stage::RayGeneration
        | Stage::Intersection
        | Stage::AnyHit
        | Stage::ClosestHit
        | Stage::Miss
        | Stage::Callable => unreachable!("TGSI lacks this stage"),
        Stage::TessControl => property(text, "TCS_VERTICES_OUT", modes.number(Mode::OutputVertices))?,
        Stage::TessEvaluation => {
            property(text, "TES_PRIM_MODE", modes.primitive(Mode::InputPrimitive).map(|domain| primitive(domain).1))?;
            let spacing = match modes.word(Mode::Spacing, Spacing::from_name) {
                Some(Spacing::FractionalOdd) => 0,
                Some(Spacing::FractionalEven) => 1,
                Some(Spacing::Equal) | None => 2,
            };
            property(text, "TES_SPACING", Some(spacing))?;
            property(
                text,
                "TES_VERTEX_ORDER_CW",
                Some(u8::from(modes.word(Mode::Winding, Winding::from_name) == Some(Winding::Clockwise))),
            )?;
            property(text, "TES_POINT_MODE", Some(u8::from(modes.has(Mode::PointMode))))?;
        }
        Stage::Geometry => {
            property(
                text,
                "GS_INPUT_PRIMITIVE",
                modes.primitive(Mode::InputPrimitive).map(|input| primitive(input).0),
            )?;
            property(
                text,
                "GS_OUTPUT_PRIMITIVE",
                modes.primitive(Mode::OutputPrimitive).map(|output| primitive(output).0),
            )?;
            property(text, "GS_MAX_OUTPUT_VERTICES", modes.number(Mode::OutputVertices))?;
            property(text, "GS_INVOCATIONS", modes.number(Mode::Invocations).or(Some(1)))?;
        }
        Stage::Fragment => write_fragment_properties(text, module, interface)?,
        Stage::Compute => {
            let names = ["CS_FIXED_BLOCK_WIDTH", "CS_FIXED_BLOCK_HEIGHT", "CS_FIXED_BLOCK_DEPTH"];
            let mut sizes = names.into_iter().zip(modes.local_size());
            sizes.try_for_each(|(name, size)| property(text, name, Some(size)))?;
        }
    }
    let side = usize::from(module.stage != Stage::Fragment);
    property(text, "NUM_CLIPDIST_ENABLED", Some(interface.clip_distances[side]).filter(|&count| count > 0))?;
    property(text, "NUM_CULLDIST_ENABLED", Some(interface.cull_distances[side]).filter(|&count| count > 0))
}

fn write_fragment_properties(text: &mut String, module: &Module, interface: &Interface) -> fmt::Result {
    let modes = &module.modes;
    // A GL driver draws to a framebuffer object with the row that TGSI calls the top as GL's bottom.
    property(text, "FS_COORD_ORIGIN", modes.has(Mode::OriginUpperLeft).then_some("LOWER_LEFT"))?;
    property(text, "FS_COORD_PIXEL_CENTER", modes.has(Mode::PixelCenterInteger).then_some("INTEGER"))?;
    let writes =
        |built_in| interface.ports.keys().any(|&(variable, _)| module[variable].decorations.built_in == Some(built_in));
    let is_broadcast = writes(BuiltIn::FragColor) && !writes(BuiltIn::SecondaryFragColor);
    property(text, "FS_COLOR0_WRITES_ALL_CBUFS", is_broadcast.then_some(1))?;
    let depth = modes.word(Mode::Depth, DepthLayout::from_name).map(|layout| match layout {
        DepthLayout::Any => 1,
        DepthLayout::Greater => 2,
        DepthLayout::Less => 3,
        DepthLayout::Unchanged => 4,
    });
    property(text, "FS_DEPTH_LAYOUT", depth)?;
    property(text, "FS_EARLY_DEPTH_STENCIL", modes.has(Mode::EarlyFragmentTests).then_some(1))
}

/// Gallium's name and number of a primitive.
fn primitive(primitive: Primitive) -> (&'static str, u32) {
    match primitive {
        Primitive::Points => ("POINTS", 0),
        Primitive::Lines | Primitive::Isolines => ("LINES", 1),
        Primitive::LineStrip => ("LINE_STRIP", 3),
        Primitive::Triangles => ("TRIANGLES", 4),
        Primitive::TriangleStrip => ("TRIANGLE_STRIP", 5),
        Primitive::Quads => ("QUADS", 7),
        Primitive::LinesAdjacency => ("LINES_ADJACENCY", 10),
        Primitive::TrianglesAdjacency => ("TRIANGLES_ADJACENCY", 12),
    }
}

/// The semantic, with its index if that says anything.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.semantic.name())?;
        if self.semantic.is_indexed() || self.index > 0 { write!(f, "[{}]", self.index) } else { Ok(()) }
    }
}

/// The rest of the line that declares an input, system value or output.
fn write_meaning(text: &mut String, stage: Stage, file: File, slot: Slot, declaration: Declaration) -> fmt::Result {
    let has = |qualifier| declaration.qualifiers.contains(qualifier);
    if slot.semantic != Semantic::Attribute {
        write!(text, ", {slot}")?;
    }
    if declaration.streams != [0; 4] {
        let [x, y, z, w] = declaration.streams;
        write!(text, ", STREAM({x}, {y}, {z}, {w})")?;
    }
    if stage == Stage::Fragment && file == File::Input {
        text.push_str(match slot.semantic {
            _ if has(Qualifiers::FLAT) => ", CONSTANT",
            _ if has(Qualifiers::NOPERSPECTIVE) => ", LINEAR",
            Semantic::Position | Semantic::PointCoord => ", LINEAR",
            Semantic::Color if !has(Qualifiers::SMOOTH) => ", COLOR",
            _ => ", PERSPECTIVE",
        });
        let locations = [(Qualifiers::SAMPLE, ", SAMPLE"), (Qualifiers::CENTROID, ", CENTROID")];
        text.extend(locations.into_iter().find_map(|(qualifier, word)| has(qualifier).then_some(word)));
    }
    let is_invariant = stage != Stage::Fragment && file == File::Output && has(Qualifiers::INVARIANT);
    text.write_str(if is_invariant { ", INVARIANT\n" } else { "\n" })
}

/// The brackets of a declaration of `count` registers from `first` on.
struct Run {
    first: u32,
    count: u32,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { first, count: ..=1 } => write!(f, "[{first}]"),
            Self { first, count } => write!(f, "[{first}..{}]", first + count - 1),
        }
    }
}

/// The samplers or images that an instruction may name. virglrenderer complains of an image that none does.
fn used_views<'r>(resources: &'r Resources, program: &Program, file: File) -> impl Iterator<Item = (usize, &'r View)> {
    let on_views = program.instructions.iter().filter(|instruction| instruction.target.is_some());
    let named = on_views.flat_map(|each| each.sources.iter().map(|source| source.register).chain([each.destination]));
    let reach = |register: Register| (if register.is_indirect() { u32::MAX } else { 1 }) << register.index;
    let used = named.filter(|register| register.file == file).fold(0, |used, register| used | reach(register));
    resources.views(file).iter().enumerate().filter(move |(index, _)| used >> index & 1 != 0)
}

fn write_views(text: &mut String, resources: &Resources, program: &Program, options: Options) -> fmt::Result {
    let samplers: Vec<_> = if options.preserve_samplers {
        resources.samplers.iter().enumerate().collect()
    } else {
        used_views(resources, program, File::Sampler).collect()
    };
    for (index, view) in samplers {
        let texels = match view.target.image.scalar {
            Scalar::I32 => "SINT",
            Scalar::U32 => "UINT",
            _ => "FLOAT",
        };
        writeln!(text, "DCL SAMP[{index}]\nDCL SVIEW[{index}], {}, {texels}", view.target)?;
    }
    for (index, view) in used_views(resources, program, File::Image) {
        writeln!(text, "DCL IMAGE[{index}], {}{}", view.target, if view.is_writable { ", WR" } else { "" })?;
    }
    Ok(())
}

fn write_buffers(text: &mut String, resources: &Resources) -> fmt::Result {
    (0..resources.buffers).try_for_each(|index| writeln!(text, "DCL BUFFER[{index}]"))?;
    text.push_str(if resources.shared_size > 0 { "DCL MEMORY[0], SHARED\n" } else { "" });
    for &(first, count) in &resources.counters {
        writeln!(text, "DCL HWATOMIC[{}]{}", first.dimension.unwrap_or(0), Run { first: first.index, count })?;
    }
    let buffers = std::iter::once(&resources.constants).chain(&resources.blocks).enumerate();
    for (buffer, &count) in buffers.filter(|&(_, &count)| count > 0) {
        writeln!(text, "DCL CONST[{buffer}]{}", Run { first: 0, count })?;
    }
    Ok(())
}

fn write_temporaries(text: &mut String, program: &Program) -> fmt::Result {
    if program.temporaries > 0 {
        writeln!(text, "DCL TEMP{}", Run { first: 0, count: program.temporaries })?;
    }
    for ((first, &count), id) in array_starts(program).into_iter().zip(&program.arrays).zip(1..) {
        writeln!(text, "DCL TEMP{}, ARRAY({id})", Run { first, count })?;
    }
    let written = program.instructions.iter().map(|instruction| instruction.destination);
    let addresses = written.filter(|register| register.file == File::Address).map(|register| register.index + 1).max();
    (0..addresses.unwrap_or(0)).try_for_each(|index| writeln!(text, "DCL ADDR[{index}]"))
}
