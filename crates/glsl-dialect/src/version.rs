//! Which GLSL a piece of source is written in.

use std::fmt;

use crate::{Availability, Extension, ExtensionSet, Lack, Scope, Stage};

/// The graphics API whose rules the source follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Api {
    /// OpenGL or OpenGL ES.
    #[default]
    OpenGl,
    /// Vulkan (`GL_KHR_vulkan_glsl`).
    Vulkan,
}

/// The profile that a `#version` line names or implies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// Desktop GLSL without the features that 1.40 removed.
    Core,
    /// Desktop GLSL with them: all of 1.10 to 1.30, and later versions that ask for them.
    Compatibility,
    /// GLSL ES.
    Es,
}

/// A version of GLSL or GLSL ES.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    /// As in the `#version` line: 100, 110, ... 460.
    pub number: u16,
    /// The profile.
    pub profile: Profile,
}

impl Version {
    /// The numbers of desktop GLSL.
    pub const DESKTOP: [u16; 13] = [110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460];
    /// The numbers of GLSL ES.
    pub const ES: [u16; 4] = [100, 300, 310, 320];

    /// The version that `#version number profile` names. `profile` may be empty.
    ///
    /// # Errors
    /// Why there is no such version.
    pub fn new(number: u16, profile: &str) -> Result<Self, String> {
        if !Self::DESKTOP.contains(&number) && !Self::ES.contains(&number) {
            return Err("GLSL has no such version: there are 110 to 150, 330 to 460, 100, and 300 es to 320 es".into());
        }
        let profile = match (number, profile) {
            (100, "") | (300..=320, "es") => Profile::Es,
            (300..=320, _) => return Err(format!("version {number} is written `{number} es`")),
            (..140, "") | (150.., "compatibility") => Profile::Compatibility,
            (_, "") | (150.., "core") => Profile::Core,
            _ => return Err(format!("version {number} has no profile `{profile}`")),
        };
        Ok(Self { number, profile })
    }

    /// Whether this is GLSL ES.
    pub const fn is_es(self) -> bool {
        matches!(self.profile, Profile::Es)
    }

    /// Whether its `#version` line has to say `compatibility`. Earlier versions have no profiles.
    pub const fn names_compatibility(self) -> bool {
        matches!(self.profile, Profile::Compatibility) && self.number >= 150
    }

    /// What follows `#version`.
    pub fn directive(self) -> String {
        let profile = match self.profile {
            Profile::Es if self.number > 100 => " es",
            Profile::Compatibility if self.names_compatibility() => " compatibility",
            Profile::Es | Profile::Core | Profile::Compatibility => "",
        };
        format!("{}{profile}", self.number)
    }

    /// Whether this is desktop GLSL from `desktop` on, or GLSL ES from `es` on. Either may be [`NEVER`](crate::NEVER).
    pub const fn at_least(self, desktop: u16, es: u16) -> bool {
        self.number >= if self.is_es() { es } else { desktop }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GLSL {}{}.{:02}", if self.is_es() { "ES " } else { "" }, self.number / 100, self.number % 100)
    }
}

/// The dialect in force at one place in the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// From the `#version` line.
    pub version: Version,
    /// Whose rules apply.
    pub api: Api,
    /// The enabled extensions, with those that they imply.
    pub extensions: ExtensionSet,
}

impl Language {
    /// Whether it follows Vulkan's rules and not OpenGL's.
    #[inline]
    pub fn is_vulkan(&self) -> bool {
        self.api == Api::Vulkan
    }

    /// Whether it is GLSL ES.
    #[inline]
    pub fn is_es(&self) -> bool {
        self.version.is_es()
    }

    /// Whether a feature exists here.
    #[inline]
    pub fn has(&self, feature: &Availability) -> bool {
        feature.suits(self.api)
            && (feature.is_part_of(self.version) || feature.extensions().intersects(self.extensions))
    }

    /// Whether an extension is enabled here.
    pub fn enables(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
    }
}

/// A dialect and a stage, which together decide what a shader has.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    /// The version, the API and the enabled extensions.
    pub language: Language,
    /// The stage.
    pub stage: Stage,
}

impl Dialect {
    /// Whether a feature exists here, in whatever stage.
    #[inline]
    pub fn has(&self, availability: &Availability) -> bool {
        self.language.has(availability)
    }

    /// Whether it is among the dialects and stages of `scope`.
    #[inline]
    pub fn is_in(&self, scope: &Scope) -> bool {
        self.stage.is_in(scope.stages) && self.has(&scope.availability)
    }

    /// Why it is in none of `scopes`. The first that has its stage gives the reason.
    pub fn explain(&self, scopes: impl IntoIterator<Item = Scope>) -> Lack {
        match scopes.into_iter().find(|scope| self.stage.is_in(scope.stages)) {
            Some(scope) => scope.availability.explain(&self.language),
            None => Lack::NotInStage(self.stage),
        }
    }
}
