//! The table of contexts: the APIs through which an application can hand a shader to a driver.

use std::fmt;
use std::str::FromStr;

use crate::Extension::{self, *};
use crate::{Profile, Version};

/// The specifications that a context follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// OpenGL with a core profile.
    Core,
    /// OpenGL before 3.1, or with the compatibility profile.
    Compatibility,
    /// OpenGL ES.
    Es,
    /// WebGL, which adds its own rules to those of OpenGL ES.
    WebGl,
}

struct Row {
    family: Family,
    /// The newest desktop GLSL that it takes, or 0.
    desktop: u16,
    /// The newest GLSL ES that it takes, or 0.
    es: u16,
}

macro_rules! contexts {
    ($($variant:ident $name:literal $family:ident $desktop:literal $es:literal;)*) => {
        named_enum! {
            /// An API and its version: the context that compiles a shader.
            Context in public_context { $($variant $name,)* }
        }

        const ROWS: &[Row] = &[$(Row { family: Family::$family, desktop: $desktop, es: $es },)*];
    };
}

// A row gives the newest desktop GLSL and the newest GLSL ES that the context takes.
contexts! {
    Gl2_0 "gl2.0" Compatibility 110 0;
    Gl2_1 "gl2.1" Compatibility 120 0;
    Gl3_0 "gl3.0" Compatibility 130 0;
    Gl3_1 "gl3.1" Core 140 0;
    Gl3_2 "gl3.2" Core 150 0;
    Gl3_3 "gl3.3" Core 330 0;
    Gl4_0 "gl4.0" Core 400 0;
    Gl4_1 "gl4.1" Core 410 100;
    Gl4_2 "gl4.2" Core 420 100;
    Gl4_3 "gl4.3" Core 430 300;
    Gl4_4 "gl4.4" Core 440 300;
    Gl4_5 "gl4.5" Core 450 310;
    Gl4_6 "gl4.6" Core 460 310;
    Gl3_2Compat "gl3.2-compat" Compatibility 150 0;
    Gl3_3Compat "gl3.3-compat" Compatibility 330 0;
    Gl4_0Compat "gl4.0-compat" Compatibility 400 0;
    Gl4_1Compat "gl4.1-compat" Compatibility 410 100;
    Gl4_2Compat "gl4.2-compat" Compatibility 420 100;
    Gl4_3Compat "gl4.3-compat" Compatibility 430 300;
    Gl4_4Compat "gl4.4-compat" Compatibility 440 300;
    Gl4_5Compat "gl4.5-compat" Compatibility 450 310;
    Gl4_6Compat "gl4.6-compat" Compatibility 460 310;
    Gles2_0 "gles2.0" Es 0 100;
    Gles3_0 "gles3.0" Es 0 300;
    Gles3_1 "gles3.1" Es 0 310;
    Gles3_2 "gles3.2" Es 0 320;
    WebGl1 "webgl1" WebGl 0 100;
    WebGl2 "webgl2" WebGl 0 300;
}

/// The extensions that WebGL 1 has.
const WEBGL_1: &[Extension] =
    &[ExtBlendFuncExtended, ExtDrawBuffers, ExtFragDepth, ExtShaderTextureLod, OesStandardDerivatives];
/// Those that WebGL 2 has. It drops what GLSL ES 3.00 took in, even for shaders of 1.00.
const WEBGL_2: &[Extension] = &[
    ExtBlendFuncExtended,
    ExtConservativeDepth,
    NvShaderNoperspectiveInterpolation,
    OesSampleVariables,
    OesShaderMultisampleInterpolation,
    OvrMultiview2,
];
/// The extensions for what the core profile has removed.
const NOT_IN_CORE: &[Extension] = &[ArbCompatibility, ExtGpuShader4, ExtTextureArray];
/// The extensions that only a desktop context of at least this GLSL can have.
const NEEDING_GLSL: &[(u16, &[Extension])] = &[
    (130, &[ArbComputeShader, ArbCullDistance, ArbEnhancedLayouts, ArbShaderAtomicCounters, ArbShaderImageLoadStore]),
    (130, &[ArbShaderImageSize, ArbShaderStorageBufferObject, ArbTextureQueryLevels]),
    (150, &[ArbGpuShader5, ArbGpuShaderFp64, ArbGpuShaderInt64, ArbTessellationShader, ArbVertexAttrib64bit]),
];

impl Context {
    const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The specifications that it follows.
    pub const fn family(self) -> Family {
        self.row().family
    }

    /// Whether it is OpenGL ES or WebGL.
    pub const fn is_es(self) -> bool {
        matches!(self.family(), Family::Es | Family::WebGl)
    }

    /// The version of a shader that names none.
    pub const fn default_version(self) -> Version {
        if self.is_es() {
            Version { number: 100, profile: Profile::Es }
        } else {
            Version { number: 110, profile: Profile::Compatibility }
        }
    }

    /// Whether it compiles shaders of this version. A core profile need not take 1.10 to 1.30, but drivers do.
    pub fn takes(self, version: Version) -> bool {
        let Row { family, desktop, es } = *self.row();
        let newest = if version.is_es() { es } else { desktop };
        version.number <= newest && (family == Family::Compatibility || !version.names_compatibility())
    }

    /// Whether it can have an extension, for the shaders whose version can.
    pub fn can_have(self, extension: Extension) -> bool {
        let Row { family, desktop, .. } = *self.row();
        let is_too_old = || NEEDING_GLSL.iter().any(|(least, all)| desktop < *least && all.contains(&extension));
        match family {
            Family::WebGl if self == Self::WebGl1 => WEBGL_1.contains(&extension),
            Family::WebGl => WEBGL_2.contains(&extension),
            Family::Es => true,
            // OpenGL 3.1 has no profiles, and offers what it removed as an extension.
            Family::Core if self != Self::Gl3_1 && NOT_IN_CORE.contains(&extension) => false,
            Family::Core | Family::Compatibility => !is_too_old(),
        }
    }

    /// The most characters in a token, if it has a limit of its own.
    pub fn longest_token(self) -> Option<usize> {
        (self.family() == Family::WebGl).then_some(if self == Self::WebGl1 { 256 } else { 1024 })
    }

    /// Its name in a message, such as "OpenGL ES 3.0".
    pub fn title(self) -> String {
        let number = self.name().trim_matches(|c: char| !c.is_ascii_digit());
        match self.family() {
            Family::Core if self != Self::Gl3_1 => format!("the core profile of OpenGL {number}"),
            Family::Core | Family::Compatibility => format!("OpenGL {number}"),
            Family::Es => format!("OpenGL ES {number}"),
            Family::WebGl => format!("WebGL {number}"),
        }
    }
}

impl public_context::Context {
    /// Whether it is WebGL 1 or 2.
    pub const fn is_webgl(self) -> bool {
        matches!(self.internal().family(), Family::WebGl)
    }

    /// Whether it is OpenGL ES or WebGL.
    pub const fn is_es(self) -> bool {
        self.internal().is_es()
    }
}

impl fmt::Display for public_context::Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for public_context::Context {
    type Err = UnknownApi;

    fn from_str(name: &str) -> Result<Self, UnknownApi> {
        Self::from_name(name).ok_or(UnknownApi)
    }
}

/// A name that is no API's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownApi;

impl fmt::Display for UnknownApi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected gl2.0 to gl4.6, gl3.2-compat to gl4.6-compat, gles2.0 to gles3.2, webgl1 or webgl2")
    }
}

impl std::error::Error for UnknownApi {}
