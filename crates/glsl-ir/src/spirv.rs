//! What a shader spells out in SPIR-V's own numbers, with `GL_EXT_spirv_intrinsics`. Only the SPIR-V writer uses those
//! numbers: to all else an instruction is an [intrinsic](crate::Intrinsic::SpirvInstruction), and a type is special.

pub use glsl_dialect::SpirvWord;

use crate::{Constant, Decorations, ExprId, Module, Special, Type, TypeParameter, VarId};

/// The number of SPIR-V's `BuiltIn` decoration.
const BUILT_IN: u32 = 11;

/// One use of a word such as `spirv_decorate`.
#[derive(Clone, Debug, PartialEq)]
pub struct Spirv {
    /// The word.
    pub word: SpirvWord,
    /// The opcode, decoration, storage class or execution mode.
    pub number: u32,
    /// The set of an extended instruction.
    pub set: Option<String>,
    /// The extensions that it needs.
    pub extensions: Vec<String>,
    /// The capabilities that it needs.
    pub capabilities: Vec<u32>,
    /// For an instruction, the [type](SpirvOperand::Type) of its result and then its parameters.
    pub operands: Vec<SpirvOperand>,
}

named_enum! {
    /// How an instruction takes an argument.
    SpirvPassing { Value "value", Reference "spirv_by_reference", Literal "spirv_literal", }
}

/// An operand of a [`Spirv`].
#[derive(Clone, Debug, PartialEq)]
pub enum SpirvOperand {
    /// A scalar, in the instruction's own words.
    Literal(Constant),
    /// The id of a scalar constant.
    Constant(Constant),
    /// The id of a global or of a specialization constant.
    Variable(VarId),
    /// A string.
    String(String),
    /// The id of a type.
    Type(Type),
    /// An argument of this type.
    Parameter(SpirvPassing, Type),
}

/// Some of [`Module::spirv`], which follow one another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpirvRange {
    /// The first.
    pub start: u16,
    /// The one after the last.
    pub end: u16,
}

impl SpirvRange {
    /// Whether there is none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

impl Spirv {
    /// One with no operands, that needs nothing.
    pub fn new(word: SpirvWord, number: u32) -> Self {
        Self { word, number, set: None, extensions: Vec::new(), capabilities: Vec::new(), operands: Vec::new() }
    }

    /// Whether it stands on a variable or a member.
    pub fn is_qualifier(&self) -> bool {
        use SpirvWord::*;
        matches!(self.word, StorageClass | Decorate | DecorateId | DecorateString)
    }

    /// The type of an instruction's result.
    pub fn result(&self) -> Option<Type> {
        if let Some(&SpirvOperand::Type(ty)) = self.operands.first() { Some(ty) } else { None }
    }

    /// The parameters of an instruction.
    pub fn parameters(&self) -> impl Iterator<Item = (SpirvPassing, Type)> {
        self.operands.iter().filter_map(|operand| match *operand {
            SpirvOperand::Parameter(passing, ty) => Some((passing, ty)),
            _ => None,
        })
    }

    /// Whether it is an instruction that is known to depend on its arguments alone.
    pub fn is_pure(&self) -> bool {
        self.set.as_deref() == Some("GLSL.std.450") && self.parameters().all(|(how, _)| how != SpirvPassing::Reference)
    }

    /// What a shader can do with the type that it is, as far as its opcode tells.
    pub fn kind_of_type(&self) -> Special {
        // An image, a sampler, both, and an acceleration structure; then a ray query and the two hit objects.
        match self.number {
            25..=27 | 5341 => Special::SpirvHandle,
            4472 | 5281 | 5313 => Special::SpirvObject,
            _ => Special::SpirvValue,
        }
    }
}

impl Type {
    /// Whether it is a `spirv_type`.
    pub fn is_spirv(self) -> bool {
        [Special::SpirvValue, Special::SpirvHandle, Special::SpirvObject].into_iter().any(|kind| self.is_special(kind))
    }
}

impl Module {
    /// The `spirv_decorate` and `spirv_storage_class` qualifiers among `decorations`.
    pub fn spirv_qualifiers(&self, decorations: &Decorations) -> &[Spirv] {
        &self.spirv[decorations.spirv.start.into()..decorations.spirv.end.into()]
    }

    /// Whether they make an input or output a built-in, which needs no location.
    pub fn is_spirv_built_in(&self, decorations: &Decorations) -> bool {
        self.spirv_qualifiers(decorations).iter().any(|it| it.word == SpirvWord::Decorate && it.number == BUILT_IN)
    }

    /// The definition of a `spirv_type`.
    pub fn spirv_type(&self, ty: Type) -> Option<&Spirv> {
        let index = self.types.parameters(ty).first().filter(|_| ty.is_spirv())?.number()?;
        self.spirv.get(index as usize).filter(|it| it.word == SpirvWord::Type)
    }

    /// Where in its list the instruction stands that the first argument of an intrinsic names.
    pub fn spirv_index(&self, name: ExprId) -> Option<usize> {
        let ty = Some(self.ty(name)).filter(|ty| ty.is_special(Special::Instruction))?;
        Some(self.types.parameters(ty).first()?.number()? as usize)
    }

    /// That instruction.
    pub fn spirv_instruction(&self, name: ExprId) -> Option<&Spirv> {
        self.spirv.get(self.spirv_index(name)?).filter(|it| it.word == SpirvWord::Instruction)
    }

    /// The first argument of the intrinsic for the instruction at `index`.
    pub fn instruction_name(&mut self, index: u16) -> ExprId {
        let ty = self.types.special_of(Special::Instruction, &[TypeParameter::Number(index.into())]);
        self.constant(Constant { ty, bits: [0][..].into() })
    }
}
