//! Variables, and the qualifiers that they share with the members of blocks.

use smallvec::SmallVec;

use crate::spirv::SpirvRange;
use crate::{BuiltIn, BuiltInTraits, ExprId, Flags, ImageFormat, Name, Qualifiers, Span, Stage, Storage, Type};

id!(
    /// A global, a local or a parameter.
    pub VarId
);

named_enum! {
    /// The layout qualifiers that take a number. Members with no `offset` follow their block's packing.
    Layout in public_layout {
        Location "location", Component "component", Index "index",
        Set "set", Binding "binding", Offset "offset", Align "align",
        InputAttachmentIndex "input_attachment_index", ConstantId "constant_id",
        Stream "stream", XfbBuffer "xfb_buffer", XfbOffset "xfb_offset", XfbStride "xfb_stride",
        DescriptorStride "descriptor_stride",
    }
}

/// All that is said of a variable or member beside its name and type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decorations {
    /// `precise`, `nonuniformEXT` and the precision.
    pub flags: Flags,
    /// The other qualifiers without a value.
    pub qualifiers: Qualifiers,
    /// Which built-in it is.
    pub built_in: Option<BuiltIn>,
    /// A storage image's format.
    pub format: Option<ImageFormat>,
    /// Its `spirv_decorate` and `spirv_storage_class` qualifiers.
    pub spirv: SpirvRange,
    /// Sorted by qualifier.
    layout: SmallVec<[(Layout, u32); 2]>,
}

impl Decorations {
    /// The value of a layout qualifier.
    #[inline]
    pub fn get(&self, qualifier: Layout) -> Option<u32> {
        self.layout.iter().find(|(each, _)| *each == qualifier).map(|&(_, value)| value)
    }

    /// Gives a layout qualifier its value.
    pub fn set(&mut self, qualifier: Layout, value: u32) {
        match self.layout.binary_search_by_key(&qualifier, |&(each, _)| each) {
            Ok(at) => self.layout[at].1 = value,
            Err(at) => self.layout.insert(at, (qualifier, value)),
        }
    }

    /// Takes a layout qualifier away.
    pub fn remove(&mut self, qualifier: Layout) {
        self.layout.retain(|(each, _)| *each != qualifier);
    }

    /// The layout qualifiers that have a value, in the order of [`Layout::ALL`].
    pub fn layout(&self) -> &[(Layout, u32)] {
        &self.layout
    }

    /// Whether it says nothing but its [`flags`](Self::flags), as that of most locals does.
    #[inline]
    pub fn has_only_flags(&self) -> bool {
        let Self { flags: _, qualifiers, built_in, format, spirv, layout } = self;
        qualifiers.is_empty()
            && built_in.is_none()
            && format.is_none()
            && *spirv == SpirvRange::default()
            && layout.is_empty()
    }

    /// Whether any of `qualifiers` is present.
    #[inline]
    pub fn has(&self, qualifiers: Qualifiers) -> bool {
        self.qualifiers.intersects(qualifiers)
    }

    /// Whether it is a built-in that has any of `traits`.
    #[inline]
    pub fn is_built_in_with(&self, traits: BuiltInTraits) -> bool {
        self.built_in.is_some_and(|built_in| built_in.has(traits))
    }

    /// Whether a fragment shader runs for each sample if this is one of its inputs, or a member of one.
    pub fn is_per_sample(&self) -> bool {
        self.has(Qualifiers::SAMPLE) || self.is_built_in_with(BuiltInTraits::PER_SAMPLE)
    }
}

/// A global, a local or a parameter. A block is one variable, whose name is empty if it has no instance name.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Empty for a temporary. Names of locals need not differ.
    pub name: Name,
    /// Its type.
    pub ty: Type,
    /// Where it lives.
    pub storage: Storage,
    /// Its qualifiers.
    pub decorations: Decorations,
    /// A constant for a private or loose uniform variable. For a specialization constant its default, or the
    /// expression of constants and earlier specialization constants that computes it.
    pub initializer: Option<ExprId>,
    /// Where it is declared.
    pub span: Span,
    /// How many loops are around the declaration of a local, as the front end leaves it. Passes do not keep it true.
    pub loop_depth: u16,
}

impl Variable {
    /// A variable with no qualifier.
    #[inline]
    pub fn new(name: Name, ty: Type, storage: Storage) -> Self {
        Self {
            name,
            ty,
            storage,
            decorations: Decorations::default(),
            initializer: None,
            span: Span::default(),
            loop_depth: 0,
        }
    }

    /// Whether it is an input or output that must be an array, with an element for each vertex or primitive.
    pub fn is_arrayed_in(&self, stage: Stage) -> bool {
        stage.has(self.storage.arrayed_by()) && !self.decorations.has(Qualifiers::PATCH)
            || self.decorations.has(Qualifiers::PER_VERTEX)
    }
}
