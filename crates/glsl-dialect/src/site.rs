//! The kinds of declaration that a qualifier can stand on.

macro_rules! sites {
    ($($name:ident $what:literal,)*) => {
        /// What a declaration declares.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Site {
            $(#[doc = $what] $name,)*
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
    FragStencilRef "`gl_FragStencilRefARB`",
    SharedBlock "a shared block",
    SharedMember "a member of a shared block",
    Payload "a payload, an attribute of a hit or callable data",
    PayloadBlock "a block that is a payload, attributes of a hit or callable data",
    Spirv "a variable of a `spirv_storage_class`",
    Alone "`layout(...)` alone",
    EntryPoint "`main`",
    LastFragData "`gl_LastFragData`",
    SubroutineType "a subroutine type",
    Subroutine "a subroutine",
    SubroutineUniform "a subroutine uniform",
}
