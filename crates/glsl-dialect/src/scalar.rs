//! The table of scalars.

use crate::Availability;
use crate::Extension::*;
use crate::available::*;

/// What a scalar's bits mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScalarKind {
    /// True or false.
    Bool,
    /// A two's complement integer.
    Signed,
    /// An integer without a sign.
    Unsigned,
    /// A floating-point number. Its scalar says how it is encoded.
    Float,
}

macro_rules! scalars {
    ($($name:ident $text:literal $prefix:literal $kind:ident $width:literal, $declared:expr, $computed:expr;)*) => {
        named_enum! {
            /// The type of one component.
            Scalar in public_scalar { $($name $text,)* }
        }

        impl Scalar {
            /// What its bits mean.
            #[inline]
            pub const fn kind(self) -> ScalarKind {
                match self {
                    $(Self::$name => ScalarKind::$kind,)*
                }
            }

            /// Its width in bits. A `bool` has the 32 that it takes in a block.
            #[inline]
            pub const fn width(self) -> u32 {
                match self {
                    $(Self::$name => $width,)*
                }
            }

            /// What GLSL writes before `vec`, `mat` and `sampler`.
            pub const fn prefix(self) -> &'static str {
                match self {
                    $(Self::$name => $prefix,)*
                }
            }

            /// The scalar that has this [`prefix`](Self::prefix).
            pub fn from_prefix(prefix: &str) -> Option<Self> {
                match prefix {
                    $($prefix => Some(Self::$name),)*
                    _ => None,
                }
            }

            /// Where a shader can name it.
            pub const fn declared(self) -> &'static Availability {
                match self {
                    $(Self::$name => &const { $declared },)*
                }
            }

            /// Where built-in functions have overloads for it. The storage extensions bring types without those.
            #[inline]
            pub const fn computed(self) -> &'static Availability {
                match self {
                    $(Self::$name => &const { $computed },)*
                }
            }
        }
    };
}

// A row reads: variant, name, prefix, kind and width, where it can be declared, and where computed with. Two rows may
// have the same kind and width, as `bfloat16_t` and `float16_t` do: compare scalars, and not those.
scalars! {
    Bool "bool" "b" Bool 32, ALWAYS, ALWAYS;
    I8 "int8_t" "i8" Signed 8, INT8.or(&[ExtShader8bitStorage]), INT8;
    I16 "int16_t" "i16" Signed 16, INT16.or(&[ExtShader16bitStorage]), INT16;
    I32 "int" "i" Signed 32, ALWAYS, ALWAYS;
    I64 "int64_t" "i64" Signed 64, INT64_TYPES, INT64;
    U8 "uint8_t" "u8" Unsigned 8, INT8.or(&[ExtShader8bitStorage]), INT8;
    U16 "uint16_t" "u16" Unsigned 16, INT16.or(&[ExtShader16bitStorage]), INT16;
    U32 "uint" "u" Unsigned 32, INTEGERS, INTEGERS;
    U64 "uint64_t" "u64" Unsigned 64, INT64_TYPES, INT64;
    F16 "float16_t" "f16" Float 16, FLOAT16.or(&[ExtShader16bitStorage]), FLOAT16;
    F32 "float" "" Float 32, ALWAYS, ALWAYS;
    F64 "double" "d" Float 64, DOUBLES.or(&[ArbVertexAttrib64bit]), DOUBLES;
    BF16 "bfloat16_t" "bf16" Float 16, BFLOAT16, BFLOAT16;
    E4M3 "floate4m3_t" "fe4m3" Float 8, FLOAT_E4M3, FLOAT_E4M3;
    E5M2 "floate5m2_t" "fe5m2" Float 8, FLOAT_E5M2, FLOAT_E5M2;
    E2M1 "floate2m1_t" "fe2m1" Float 4, FLOAT_E2M1, FLOAT_E2M1;
}

impl Scalar {
    /// The usual scalar of that kind and width in bits: the first in the table.
    pub fn new(kind: ScalarKind, width: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|scalar| scalar.kind() == kind && scalar.width() == width)
    }

    /// The signed integer of the same width.
    pub fn signed(self) -> Self {
        Self::new(ScalarKind::Signed, self.width()).expect("every width has its integers")
    }

    /// The unsigned integer of the same width.
    pub fn unsigned(self) -> Self {
        Self::new(ScalarKind::Unsigned, self.width()).expect("every width has its integers")
    }

    /// Whether it is a float of any width.
    #[inline]
    pub const fn is_float(self) -> bool {
        matches!(self.kind(), ScalarKind::Float)
    }

    /// Whether it is one of the floats for machine learning, which are moved and converted but have no arithmetic.
    #[inline]
    pub const fn is_narrow_float(self) -> bool {
        matches!(self, Self::BF16 | Self::E4M3 | Self::E5M2 | Self::E2M1)
    }

    /// Whether it is a signed or unsigned integer.
    #[inline]
    pub const fn is_integer(self) -> bool {
        matches!(self.kind(), ScalarKind::Signed | ScalarKind::Unsigned)
    }

    /// Whether it is a signed integer.
    #[inline]
    pub const fn is_signed(self) -> bool {
        matches!(self.kind(), ScalarKind::Signed)
    }
}

impl public_scalar::Scalar {
    /// Its width in bits. A `bool` has the 32 that it takes in a block.
    pub const fn width(self) -> u32 {
        self.internal().width()
    }

    /// Whether it is a float of any width.
    pub const fn is_float(self) -> bool {
        self.internal().is_float()
    }

    /// Whether it is a signed integer.
    pub const fn is_signed(self) -> bool {
        self.internal().is_signed()
    }
}
