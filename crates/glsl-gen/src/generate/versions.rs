//! The versions of GLSL that programs are written in, and what the older ones lack.

use crate::number::Scalar;

/// How much of the language a version has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Oldest,
    /// Arrays as values, and matrices that are not square.
    Arrays,
    /// `uint`, operations on bits, `switch`, and `in` and `out`.
    Integers,
    /// Buffers, and all else. These programs are for Vulkan, and the others for OpenGL.
    Modern,
}

#[derive(Clone, Copy)]
pub(super) struct Version {
    pub(super) text: &'static str,
    pub(super) is_es: bool,
    pub(super) level: Level,
}

const fn version(text: &'static str, is_es: bool, level: Level) -> Version {
    Version { text, is_es, level }
}

pub(super) const DESKTOP: Version = version("450", false, Level::Modern);
pub(super) const ES: Version = version("320 es", true, Level::Modern);
pub(super) const OLD: [Version; 4] = [
    version("120", false, Level::Arrays),
    version("110", false, Level::Oldest),
    version("100", true, Level::Oldest),
    version("300 es", true, Level::Integers),
];

/// The pieces of templates that need a level.
#[rustfmt::skip]
const WORDS: [(Level, &[&str]); 3] = [
    (Level::Modern, &[
        "bitfield", "bitCount", "find", "Extended", "Carry", "Borrow", "fma", "exp({finite", "4x8", "Gather", "Fine", "Coarse",
    ]),
    (Level::Integers, &[
        "&", " | ", " ^ ", "~", "<<", ">>", "%", "{U", "{finite", "{B})", "isnan", "isinf", "trunc", "round", "inverse(",
        "determinant", "sinh", "cosh", "tanh", "Bits", "textureLod", "textureGrad", "texelFetch", "textureSize",
    ]),
    (Level::Arrays, &["outerProduct", "transpose"]),
];

/// The functions that took floats a level before they took other components.
const FLOATS_FIRST: [(Level, &[&str]); 2] =
    [(Level::Modern, &["mix("]), (Level::Integers, &["min(", "max(", "clamp(", "abs(", "sign("])];

/// The names that texture functions had before `Level::Integers`.
const OLD_NAMES: [(&str, &str); 2] = [("texture(", "texture2D("), ("textureProj(", "texture2DProj(")];

impl Level {
    /// Whether it has the operation that a template spells, with a result of `scalar`s.
    pub(super) fn allows(self, template: &str, scalar: Scalar) -> bool {
        let lacks =
            |&(level, words): &(Level, &[&str])| self < level && words.iter().any(|word| template.contains(word));
        !WORDS.iter().any(lacks) && (scalar.is_float() || !FLOATS_FIRST.iter().any(lacks))
    }

    /// A piece of a template as it spells it.
    pub(super) fn spell(self, text: &str) -> &str {
        OLD_NAMES.iter().find(|&&(name, _)| self < Level::Integers && name == text).map_or(text, |&(_, old)| old)
    }
}
