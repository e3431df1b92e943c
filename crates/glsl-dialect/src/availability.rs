//! In which dialects and stages something exists, and how to tell a user why it does not.

use std::fmt;

use crate::stage::EVERY_STAGE;
use crate::{Api, Extension, ExtensionSet, Language, Profile, Stage, Stages, Version};

/// A version number that no version reaches.
pub const NEVER: u16 = u16::MAX;

/// Where a feature exists: in a range of versions, or wherever one of some extensions is enabled.
///
/// ```
/// use glsl_dialect::{Availability, Extension, NEVER};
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

    /// Only in these stages.
    pub const fn only(self, stages: Stages) -> Scope {
        Scope { availability: self, stages }
    }

    /// In every stage.
    pub const fn scope(self) -> Scope {
        self.only(EVERY_STAGE)
    }

    /// The extensions that bring the feature.
    pub const fn extensions(&self) -> ExtensionSet {
        self.extensions
    }

    /// Whether the feature can exist under this API's rules.
    #[inline]
    pub fn suits(&self, api: Api) -> bool {
        self.api.is_none_or(|only| only == api)
    }

    /// Whether the version has the feature without any extension.
    #[inline]
    pub fn is_part_of(&self, version: Version) -> bool {
        let (since, until) = self.range(version.profile);
        (since..until).contains(&version.number)
    }

    #[inline]
    fn range(&self, profile: Profile) -> (u16, u16) {
        match profile {
            Profile::Es => (self.es_since, self.es_until),
            Profile::Core => (self.desktop_since, self.desktop_until.min(self.core_until)),
            Profile::Compatibility => (self.desktop_since, self.desktop_until),
        }
    }

    /// Why `language` lacks the feature.
    pub fn explain(&self, language: &Language) -> Lack {
        if let Some(api) = self.api.filter(|&api| api != language.api) {
            return Lack::OnlyFor(api);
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
        let mut usable: Vec<_> = self.extensions.iter().filter(|each| each.is_offered(version, language.api)).collect();
        // One vendor's extension is the worst advice.
        usable.sort_by_key(|each| ["GL_AMD_", "GL_NV_"].iter().any(|vendor| each.name().starts_with(vendor)));
        // What many extensions bring in passing is no reason to enable one of them.
        let worth_naming = match (remedies.is_empty(), usable.len()) {
            (true, _) => 2,
            (false, ..=2) => 1,
            (false, _) => 0,
        };
        for extension in usable.iter().take(worth_naming) {
            remedies.push(format!("`#extension {} : enable`", extension.name()));
        }
        if remedies.is_empty() { Lack::NotIn(version) } else { Lack::Needs(remedies) }
    }
}

/// The dialects and the stages that have something.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// The dialects.
    pub availability: Availability,
    /// The stages.
    pub stages: Stages,
}

impl Scope {
    /// Itself, so that a table takes a scope and an [`Availability`] alike.
    pub const fn scope(self) -> Self {
        self
    }
}

/// Why a shader cannot have something. It is displayed as the rest of a sentence that starts with that thing's name:
/// "needs `#version 400` or `#extension GL_ARB_gpu_shader_fp64 : enable`".
#[derive(Clone, Debug)]
pub enum Lack {
    /// Only the other API has it.
    OnlyFor(Api),
    /// Nothing brings it to this version.
    NotIn(Version),
    /// This stage does not have it.
    NotInStage(Stage),
    /// Any one of these would bring it.
    Needs(Vec<String>),
}

impl Lack {
    /// The same for a sentence about what a shader does, such as "an array of arrays", and not about a name.
    pub fn as_rule(&self) -> String {
        self.sentence("is allowed", "is not allowed")
    }

    fn sentence(&self, exists: &str, does_not_exist: &str) -> String {
        match self {
            Self::OnlyFor(Api::Vulkan) => format!("{exists} only in Vulkan GLSL"),
            Self::OnlyFor(Api::OpenGl) => format!("{does_not_exist} in Vulkan GLSL"),
            Self::NotIn(version) => format!("{does_not_exist} in {version}"),
            Self::NotInStage(stage) => format!("{does_not_exist} in a {} shader", stage.noun()),
            Self::Needs(remedies) => format!("needs {}", remedies.join(" or ")),
        }
    }
}

impl fmt::Display for Lack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence("exists", "does not exist"))
    }
}
