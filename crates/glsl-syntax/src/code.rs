//! The codes of diagnostics.

/// Declares [`Code`] from the rows that may be warnings and those that are always errors.
macro_rules! codes {
    (
        warnings { $($(#[$warning_doc:meta])* $warning:ident $warning_name:literal,)* }
        errors { $($(#[$error_doc:meta])* $error:ident $error_name:literal,)* }
    ) => {
        glsl_dialect::named_enum! {
            /// The kind of a diagnostic. Its name never changes, though an error may get a more exact code later.
            #[non_exhaustive]
            Code {
                $($(#[$warning_doc])* $warning $warning_name,)*
                $($(#[$error_doc])* $error $error_name,)*
            }
        }

        impl Code {
            /// Whether there are warnings with this code.
            pub const fn can_warn(self) -> bool {
                matches!(self, $(Self::$warning)|*)
            }
        }
    };
}

codes! {
    warnings {
        /// `#extension` names one that is unknown, or that this version, API or device lacks. The location marks the
        /// name. With `require` it is an error.
        UnsupportedExtension "unsupported-extension",
        /// A Vulkan resource has no binding.
        MissingBinding "missing-binding",
        /// A geometry shader has no `#version` line, or a shader of only functions is of a stage that its version lacks.
        MissingVersion "missing-version",
        /// An integer literal does not fit its type. From GLSL 1.30 and ES 3.00 on it is an error.
        LiteralOverflow "literal-overflow",
        /// A literal has an `f` in a version without that suffix. With a context, it is an error in GLSL ES.
        FloatSuffix "float-suffix",
        /// The last label of a `switch` has no statement. Under OpenGL's rules it is an error.
        TrailingLabel "trailing-label",
        /// An attribute means nothing where it stands.
        IgnoredAttribute "ignored-attribute",
        /// A `buffer_reference_align` stands elsewhere than on the block's definition.
        IgnoredAlignment "ignored-alignment",
        /// Under Vulkan's relaxed rules, a uniform has an initializer.
        IgnoredInitializer "ignored-initializer",
        /// In WebGL, the initializer of a global is not constant.
        ComputedGlobal "computed-global",
        /// A variable may be read before it is written. It is only given on request.
        Uninitialized "uninitialized",
    }
    errors {
        /// A directive or a macro call is wrong, or `#error` was reached.
        Preprocessor "preprocessor",
        /// An included file cannot be found or read.
        MissingInclude "missing-include",
        /// The text does not follow the grammar.
        Syntax "syntax",
        /// A variable, function, type, member or layout qualifier is not declared.
        UnknownName "unknown-name",
        /// A construct needs another version, extension, stage or API.
        Unavailable "unavailable",
        /// Another rule of the language, or of the IR, is broken.
        Invalid "invalid",
        /// A stage has no `main`.
        MissingMain "missing-main",
        /// The shaders do not make a program, or one shader is not whole.
        Link "link",
        /// An input is not of the type of the output that it meets, or differs from it in a qualifier.
        InterfaceMismatch "interface-mismatch",
        /// A limit of the compiler, or one that the linker holds a program to, is passed.
        Limit "limit",
        /// The shader is valid, but the target cannot express it.
        Unsupported "unsupported",
        /// The stage is not given, or is given by a name that no stage has.
        UnknownStage "unknown-stage",
        /// The call or the command line is wrong.
        Request "request",
        /// The interpreter has met undefined behaviour.
        UndefinedBehavior "undefined-behavior",
        /// The compiler has caught a fault of its own.
        Internal "internal",
    }
}
