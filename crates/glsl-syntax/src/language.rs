//! Which GLSL a piece of source is written in, and in which dialects a feature exists.

use std::fmt;

use crate::{Extension, ExtensionSet};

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

    /// Whether this is GLSL ES.
    pub const fn is_es(self) -> bool {
        matches!(self.profile, Profile::Es)
    }

    /// Whether this is desktop GLSL from `desktop` on, or GLSL ES from `es` on. Either may be [`NEVER`].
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
    /// Whether a feature exists here.
    pub fn has(&self, feature: &Availability) -> bool {
        feature.suits(self.api) && (feature.is_part_of(self.version) || feature.extensions.intersects(self.extensions))
    }

    /// Whether an extension is enabled here.
    pub fn enables(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
    }
}

/// A version number that no version reaches.
pub const NEVER: u16 = u16::MAX;

/// Where a feature exists: in a range of versions, or wherever one of some extensions is enabled.
///
/// ```
/// use glsl_syntax::{Availability, Extension, NEVER};
///
/// const DOUBLES: Availability = Availability::since(400, NEVER).or(&[Extension::ArbGpuShaderFp64]);
/// const TEXTURE_2D: Availability = Availability::ALWAYS.core_until(420).es_until(300).opengl_only();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Availability {
    desktop_since: u16,
    desktop_until: u16,
    core_until: u16,
    es_since: u16,
    es_until: u16,
    api: Option<Api>,
    extensions: ExtensionSet,
}

impl Availability {
    /// In every version.
    pub const ALWAYS: Self = Self::since(110, 100);
    /// In no version.
    pub const NOWHERE: Self = Self::since(NEVER, NEVER);
    /// In desktop GLSL's compatibility profile only.
    pub const COMPATIBILITY: Self = Self::since(110, NEVER).core_until(110).opengl_only();

    /// From these desktop and ES versions on. Either may be [`NEVER`].
    pub const fn since(desktop: u16, es: u16) -> Self {
        Self {
            desktop_since: desktop,
            desktop_until: NEVER,
            core_until: NEVER,
            es_since: es,
            es_until: NEVER,
            api: None,
            extensions: ExtensionSet::EMPTY,
        }
    }

    /// Only with one of these extensions.
    pub const fn with(extensions: &[Extension]) -> Self {
        Self::NOWHERE.or(extensions)
    }

    /// Also, in whatever version, with one of these extensions.
    pub const fn or(mut self, extensions: &[Extension]) -> Self {
        self.extensions = self.extensions.union(ExtensionSet::of(extensions));
        self
    }

    /// Gone from desktop GLSL, in both profiles, from this version on.
    pub const fn desktop_until(mut self, version: u16) -> Self {
        self.desktop_until = version;
        self
    }

    /// Gone from the core profile from this version on.
    pub const fn core_until(mut self, version: u16) -> Self {
        self.core_until = version;
        self
    }

    /// Gone from GLSL ES from this version on.
    pub const fn es_until(mut self, version: u16) -> Self {
        self.es_until = version;
        self
    }

    /// Only under Vulkan's rules, whatever the version and extensions.
    pub const fn vulkan_only(mut self) -> Self {
        self.api = Some(Api::Vulkan);
        self
    }

    /// Only under OpenGL's rules, whatever the version and extensions.
    pub const fn opengl_only(mut self) -> Self {
        self.api = Some(Api::OpenGl);
        self
    }

    /// The extensions that bring the feature.
    pub const fn extensions(&self) -> ExtensionSet {
        self.extensions
    }

    /// Whether the feature can exist under this API's rules.
    pub fn suits(&self, api: Api) -> bool {
        self.api.is_none_or(|only| only == api)
    }

    /// Whether the version has the feature without any extension.
    pub fn is_part_of(&self, version: Version) -> bool {
        let (since, until) = self.range(version.profile);
        (since..until).contains(&version.number)
    }

    fn range(&self, profile: Profile) -> (u16, u16) {
        match profile {
            Profile::Es => (self.es_since, self.es_until),
            Profile::Core => (self.desktop_since, self.desktop_until.min(self.core_until)),
            Profile::Compatibility => (self.desktop_since, self.desktop_until),
        }
    }

    /// Why `language` lacks the feature, as the rest of a sentence that starts with the feature's name:
    /// "needs `#version 400` or `#extension GL_ARB_gpu_shader_fp64 : enable`".
    pub fn explain(&self, language: &Language) -> String {
        match self.api {
            Some(Api::Vulkan) if language.api != Api::Vulkan => return "exists only in Vulkan GLSL".into(),
            Some(Api::OpenGl) if language.api != Api::OpenGl => return "does not exist in Vulkan GLSL".into(),
            _ => {}
        }
        let version = language.version;
        let (since, until) = self.range(version.profile);
        let mut remedies = Vec::new();
        if version.number < since && since < until {
            remedies.push(format!("`#version {since}{}`", if version.is_es() { " es" } else { "" }));
        } else if !version.is_es()
            && language.api == Api::OpenGl
            && self.is_part_of(Version { profile: Profile::Compatibility, ..version })
        {
            remedies.push("the compatibility profile".into());
        }
        let usable: Vec<_> = self.extensions.iter().filter(|each| each.is_offered(version, language.api)).collect();
        // What many extensions bring in passing is no reason to enable one of them.
        let room = if remedies.is_empty() { 2 } else { usize::from(usable.len() <= 2) };
        remedies
            .extend(usable.iter().take(room).map(|extension| format!("`#extension {} : enable`", extension.name())));
        if remedies.is_empty() {
            format!("does not exist in {version}")
        } else {
            format!("needs {}", remedies.join(" or "))
        }
    }
}
