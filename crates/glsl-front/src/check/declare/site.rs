//! The kinds of declaration that a qualifier can stand on, and the table of where each keyword may.

use glsl_syntax::ast::QualifierWord;

macro_rules! sites {
    ($($name:ident $what:literal,)*) => {
        /// What a declaration declares.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Site {
            $($name,)*
        }

        impl Site {
            /// Its name in a message.
            pub fn what(self) -> &'static str {
                [$($what),*][self as usize]
            }
        }
    };
}

sites! {
    Local "a local variable",
    Private "a global variable",
    Constant "a constant",
    Shared "a shared variable",
    Parameter "a parameter",
    Result "a function's result",
    Field "a member of a struct",
    Attribute "a vertex input",
    Input "an input",
    Output "an output",
    Color "a fragment output",
    Uniform "a uniform outside a block",
    InBlock "a block of inputs",
    OutBlock "a block of outputs",
    UniformBlock "a uniform block",
    BufferBlock "a buffer block",
    InMember "a member of a block of inputs",
    OutMember "a member of a block of outputs",
    UniformMember "a member of a uniform block",
    BufferMember "a member of a buffer block",
    AllInputs "`in` alone",
    AllOutputs "`out` alone",
    AllUniforms "`uniform` alone",
    AllBuffers "`buffer` alone",
    FragCoord "`gl_FragCoord`",
    FragDepth "`gl_FragDepth`",
    Existing "a variable that is already declared",
}

/// Where a qualifier keyword may stand.
pub fn allows(site: Site, word: QualifierWord) -> bool {
    use QualifierWord as Word;
    use Site::*;
    let is_whole = matches!(site, InBlock | OutBlock | UniformBlock | BufferBlock);
    let is_default = matches!(site, AllInputs | AllOutputs | AllUniforms | AllBuffers);
    let is_varying = matches!(site, Input | Output | InMember | OutMember);
    match word {
        Word::Const => matches!(site, Local | Constant | Parameter),
        Word::In => matches!(site, Parameter | Attribute | Input | InBlock | InMember | AllInputs | FragCoord),
        Word::Out => matches!(site, Parameter | Output | Color | OutBlock | OutMember | AllOutputs | FragDepth),
        Word::Inout => matches!(site, Parameter | Color),
        Word::Attribute => site == Attribute,
        Word::Varying => matches!(site, Input | Output | Color | FragCoord),
        Word::Uniform => matches!(site, Uniform | UniformBlock | UniformMember | AllUniforms),
        Word::Buffer => matches!(site, BufferBlock | BufferMember | AllBuffers),
        Word::Shared => site == Shared,
        Word::Centroid | Word::Sample | Word::Smooth | Word::Flat | Word::NoPerspective => is_varying,
        Word::Patch => is_varying || matches!(site, InBlock | OutBlock),
        Word::Invariant => is_varying || matches!(site, Color | FragCoord | FragDepth | Existing),
        Word::Precise => !is_default,
        Word::Lowp | Word::Mediump | Word::Highp => !is_whole && !is_default && site != Existing,
        Word::Coherent | Word::Volatile | Word::Restrict | Word::ReadOnly | Word::WriteOnly => matches!(
            site,
            Local | Private | Parameter | Field | Uniform | UniformBlock | UniformMember | BufferBlock | BufferMember
        ),
        Word::NonUniform => matches!(site, Local | Private | Parameter | Result | Field | Attribute | Input),
    }
}
