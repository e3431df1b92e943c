//! `#version` and `#extension`, and the macros that follow from them.

use glsl_dialect::{Api, Context, Extension, ExtensionSet, Family, Language, Profile, Version, restriction};

use super::directive::Line;
use super::{Preprocessor, Result, error};
use crate::lexeme::{Kind, Punct};
use crate::{Code, Diagnostic, Options, Span, advice};

/// The dialect of a shader with no `#version` line.
pub(super) fn default_language(options: &Options) -> Language {
    let version =
        options.context.map_or(Version { number: 110, profile: Profile::Compatibility }, Context::default_version);
    Language { version, api: options.api, extensions: ExtensionSet::EMPTY }
}

pub(super) fn late_version(span: Span) -> Diagnostic {
    Diagnostic::new(Code::Preprocessor, span, "`#version` must come first, after nothing but comments")
}

impl Preprocessor<'_> {
    /// Reads the `#version` line, if the file starts with one.
    pub(super) fn settle_version(&mut self) -> Result {
        let written = self.read_version()?;
        let Options { api, context, forced_version, .. } = *self.options;
        let version = forced_version.or(written).or(self.options.default_version).unwrap_or(self.language.version);
        if api == Api::Vulkan && (!version.at_least(140, 310) || version.profile == Profile::Compatibility) {
            return Err(self.unfit_for_vulkan().into());
        }
        let span = self.directives.version_span.unwrap_or(Span::new(self.lexer.base, self.lexer.base));
        if let Some(context) = context.filter(|context| !context.takes(version)) {
            let message = format!("{} does not take `#version {}`", context.title(), version.directive());
            return Err(Diagnostic::new(Code::Unavailable, span, message).into());
        }
        if let (Some(kept), Some(forced)) = (&mut self.kept, forced_version) {
            kept.push((Span::new(self.lexer.base, self.lexer.base), format!("#version {}", forced.directive())));
        }
        self.language.version = version;
        self.directives.language.version = version;
        // This extension is older than `#extension`, and so is on from the start.
        if self.offers(Extension::ArbTextureRectangle) {
            self.set_extensions(0, Extension::ArbTextureRectangle.with_implied());
        }
        // GLSL 1.40 cannot name a profile, so it has that of its context.
        if version.number == 140 && context.is_some_and(|context| context.family() == Family::Compatibility) {
            self.set_extensions(0, self.language.extensions.union(Extension::ArbCompatibility.with_implied()));
        }
        if context.is_some() && self.line_at(span.start) > 1 {
            self.restrict(&restriction::VERSION_BELOW_FIRST_LINE, span);
        }
        Ok(())
    }

    #[cold]
    fn unfit_for_vulkan(&mut self) -> Diagnostic {
        let message = "Vulkan GLSL needs `#version 140` or later in the core profile, or `#version 310 es` or later";
        let note = "an OpenGL shader of any version can be translated with `--from-opengl`";
        if let Some(span) = self.directives.version_span {
            return Diagnostic::new(Code::Unavailable, span, message).with_note(note);
        }
        let start = Span::new(self.lexer.base, self.lexer.base);
        let mut previous = self.lexer.next(&mut self.names);
        while !matches!(previous.kind, Kind::End | Kind::UnclosedComment) {
            let next = self.lexer.next(&mut self.names);
            if previous.kind == Kind::Directive && self.word(&next) == "version" {
                return late_version(previous.span.to(next.span));
            }
            previous = next;
        }
        Diagnostic::new(Code::Unavailable, start, message).with_note("the file has no `#version` line").with_note(note)
    }

    fn read_version(&mut self) -> Result<Option<Version>> {
        let hash = self.lexer.next(&mut self.names);
        let tokens = if hash.kind == Kind::Directive { self.read_line() } else { Vec::new() };
        if tokens.first().is_none_or(|name| self.word(name) != "version") {
            self.lexer.rewind();
            return Ok(None);
        }
        let mut line = Line::new(&tokens);
        let span = hash.span.to(line.span());
        let name = line.take();
        if self.options.forced_version.is_none() {
            self.keep(span, name, line);
        }
        self.directives.version_span = Some(span);
        let Kind::Number(number) = line.peek().kind else { return self.expected("a version number", line.peek()) };
        line.take();
        let profile = line.take().text(&self.names);
        let written = || Version::new(self.names[number].parse().unwrap_or(0), &profile);
        let version = self.options.forced_version.map_or_else(written, Ok).or_else(|why| error(span, why))?;
        self.expect_end(line)?;
        self.recycle(tokens);
        Ok(Some(version))
    }

    fn offers(&self, extension: Extension) -> bool {
        self.options.supported.contains(extension)
            && extension.is_offered(self.language.version, self.language.api)
            && self.options.context.is_none_or(|context| context.can_have(extension))
    }

    /// Vulkan has one language for desktop and ES sources, so either may name the other's extensions.
    fn accepts(&self, extension: Extension) -> bool {
        let Language { api, .. } = self.language;
        self.offers(extension)
            || self.options.borrowed.contains(extension)
            || (api == Api::Vulkan && self.options.supported.contains(extension) && extension.suits(api))
    }

    pub(super) fn extension(&mut self, mut line: Line) -> Result {
        let (name, colon, behavior) = (line.take(), line.take(), line.take());
        self.expect_word(name, "the name of an extension")?;
        if !colon.is(Punct::Colon) {
            return self.expected("`:`", colon);
        }
        let (enable, required) = match (self.word(name), self.word(behavior)) {
            (_, "disable") => (false, false),
            (_, "warn") => (true, false),
            ("all", _) => return self.expected("`warn` or `disable` for `all`", behavior),
            (_, "enable") => (true, false),
            (_, "require") => (true, true),
            _ => return self.expected("`require`, `enable`, `warn` or `disable`", behavior),
        };
        self.expect_end(line)?;
        // Browsers have always let GLSL ES 1.00 enable one anywhere.
        let is_webgl = self.options.context.is_some_and(|context| context.family() == Family::WebGl);
        if self.has_code && !(enable && is_webgl && self.language.version.number == 100) {
            self.restrict(&restriction::LATE_EXTENSIONS, name.span);
        }
        let named = match Extension::from_name(self.word(name)) {
            Some(extension) if self.accepts(extension) => {
                if enable && !self.directives.requested.contains(&extension) {
                    self.directives.requested.push(extension);
                }
                extension.with_implied()
            }
            None if self.word(name) == "all" => ExtensionSet::ALL.iter().filter(|&each| self.offers(each)).collect(),
            known => {
                let report = if required { Diagnostic::new } else { Diagnostic::warning };
                let offered = ExtensionSet::ALL.iter().filter(|&each| self.offers(each)).map(Extension::name);
                let likely = known.is_none().then(|| advice::likely(self.word(name), offered)).flatten();
                if enable && known.is_none() && self.directives.unsupported.is_none() {
                    self.directives.unsupported = Some((self.word(name).to_owned(), name.span));
                }
                let message = self.why_not_supported(self.word(name), known);
                self.report(report(Code::UnsupportedExtension, name.span, message).with_notes(likely));
                return Ok(());
            }
        };
        let enabled = self.language.extensions;
        self.set_extensions(name.span.start, if enable { enabled.union(named) } else { enabled.without(named) });
        Ok(())
    }

    fn why_not_supported(&self, name: &str, known: Option<Extension>) -> String {
        let Language { version, api, .. } = self.language;
        match known.filter(|&extension| self.options.supported.contains(extension)) {
            None => format!("the extension `{name}` is not supported"),
            Some(extension) if let Some(context) = self.options.context.filter(|it| !it.can_have(extension)) => {
                format!("the extension `{name}` does not exist in {}", context.title())
            }
            Some(extension) if extension.suits(api) => format!("the extension `{name}` does not exist in {version}"),
            Some(_) if api == Api::Vulkan => format!("the extension `{name}` does not exist in Vulkan GLSL"),
            Some(_) => format!("the extension `{name}` exists only in Vulkan GLSL"),
        }
    }

    fn set_extensions(&mut self, offset: u32, extensions: ExtensionSet) {
        self.language.extensions = extensions;
        self.directives.changes.push((offset, extensions));
        self.directives.language.extensions = self.directives.language.extensions.union(extensions);
    }

    /// The value of a macro that the dialect defines.
    pub(super) fn dialect_macro(&self, name: &str) -> Option<u16> {
        let Language { version, api, .. } = self.language;
        let defined = match name {
            "__VERSION__" => return Some(version.number),
            "VULKAN" => return (api == Api::Vulkan).then_some(100),
            "GL_SPIRV" => return (api == Api::OpenGl && self.options.targets_spirv).then_some(100),
            _ if !name.starts_with("GL_") => false,
            _ if Some(name) == self.options.stage_macro => api == Api::Vulkan,
            "GL_ES" => version.is_es(),
            "GL_es_profile" => version.is_es() && version.number >= 300,
            "GL_core_profile" => version.number >= 150 && version.profile == Profile::Core,
            "GL_compatibility_profile" => version.number >= 150 && version.profile == Profile::Compatibility,
            "GL_FRAGMENT_PRECISION_HIGH" => version.at_least(130, 100),
            _ => Extension::from_name(name).is_some_and(|extension| self.offers(extension)),
        };
        defined.then_some(1)
    }
}
