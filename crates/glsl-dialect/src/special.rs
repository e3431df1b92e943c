//! The table of special types: those that are no number, image, array, struct or reference.

use crate::Availability;
use crate::available::*;

/// What a shader can do with a value that it cannot take apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opacity {
    /// It names a resource, as a sampler does. It comes from a uniform and is never written, so a copy is as good.
    Handle,
    /// It is a variable with an identity, as `rayQueryEXT` is. Intrinsics change it in place, and it is never copied.
    Object,
    /// It is held, assigned and passed like a number, as a cooperative matrix is.
    Value,
}

/// What a parameter of a special type is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecialParameter {
    /// A scalar type.
    Scalar,
    /// A constant integer, or a specialization constant.
    Number,
    /// A constant `bool`, held as the number 0 or 1.
    Switch,
    /// As many more numbers as the first parameter says.
    Numbers,
}

macro_rules! specials {
    ($($(#[$doc:meta])* $name:ident $text:literal <$($parameter:ident),*> $opacity:ident, $available:expr, $reserved:expr;)*) => {
        named_enum! {
            /// A kind of special type, spelled as in GLSL.
            Special { $($(#[$doc])* $name $text,)* }
        }

        impl Special {
            /// What a shader can do with it.
            #[inline]
            pub const fn opacity(self) -> Opacity {
                match self {
                    $(Self::$name => Opacity::$opacity,)*
                }
            }

            /// The parameters that make a type of it.
            pub const fn parameters(self) -> &'static [SpecialParameter] {
                match self {
                    $(Self::$name => &[$(SpecialParameter::$parameter),*],)*
                }
            }

            /// Where its name is a keyword, and where else that is reserved.
            pub const fn availability(self) -> (Availability, Availability) {
                match self {
                    $(Self::$name => const { ($available, $reserved) },)*
                }
            }
        }
    };
}

// A row reads: variant, name, `<parameters>`, opacity, where the name is a keyword, and where it is reserved.
specials! {
    /// Vulkan's sampler without a texture.
    Sampler "sampler" <> Handle, VULKAN, NOWHERE;
    ShadowSampler "samplerShadow" <> Handle, VULKAN, NOWHERE;
    /// OpenGL's atomic counter.
    AtomicCounter "atomic_uint" <> Handle, COUNTERS, since(420, 300);
    AccelerationStructure "accelerationStructureEXT" <> Handle, ANY_RAYS, NOWHERE;
    RayQuery "rayQueryEXT" <> Object, RAY_QUERIES, NOWHERE;
    HitObject "hitObjectEXT" <> Object, HIT_OBJECTS, NOWHERE;
    /// Of component, scope, rows, columns and use. A constant has one value in all components.
    CooperativeMatrix "coopmat" <Scalar, Number, Number, Number, Number> Value, COOPERATIVE_MATRICES, NOWHERE;
    /// Of dimensions and clamp mode.
    TensorLayout "tensorLayoutNV" <Number, Number> Value, TENSORS, NOWHERE;
    /// Of dimensions, whether it has sizes of its own, and a permutation.
    TensorView "tensorViewNV" <Number, Switch, Numbers> Value, TENSORS, NOWHERE;
    /// A function that an intrinsic calls. A constant of it holds the function's index.
    Function "gl_Function" <> Value, NOWHERE, NOWHERE;
    /// A `spirv_instruction`, by its index in the module's list of what is spelled in SPIR-V. Its one constant is 0.
    Instruction "gl_SpirvInstruction" <Number> Value, NOWHERE, NOWHERE;
    /// This and the next two are a `spirv_type`, likewise.
    SpirvValue "gl_SpirvValue" <Number> Value, NOWHERE, NOWHERE;
    SpirvHandle "gl_SpirvHandle" <Number> Handle, NOWHERE, NOWHERE;
    SpirvObject "gl_SpirvObject" <Number> Object, NOWHERE, NOWHERE;
}
