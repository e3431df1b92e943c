//! Fragment shaders that read the framebuffer, or write YUV to it.

use glsl_ir::{BuiltIn, Layout, Qualifiers, Storage, VarId, Variable};

use super::layout::Key;
use super::qualifier::Qualified;
use crate::check::{Checked, Checker, feature, source_span};

impl Checker<'_> {
    /// Checks `noncoherent` and `yuv` on a fragment output.
    pub(super) fn check_color_layout(&mut self, output: &Variable, all: &Qualified) -> Checked {
        let is_fetched = output.decorations.has(Qualifiers::FRAMEBUFFER_FETCH);
        match all.setting(Key::NonCoherent) {
            Some(setting) => {
                ensure!(self, is_fetched, setting.name.span, "only an `inout` output can be `noncoherent`")
            }
            None => self.require_if(is_fetched, &feature::COHERENT_FETCH, source_span(output.span))?,
        }
        let Some(yuv) = all.setting(Key::Yuv) else { return Ok(()) };
        // Vulkan wants a location on every output.
        let fits = |key| key == Key::Yuv || key == Key::Number(Layout::Location) && self.is_vulkan();
        let is_alone = all.settings.iter().all(|setting| fits(setting.key));
        ensure!(self, is_alone, yuv.name.span, "`yuv` goes with no other layout qualifier");
        let is_single = !output.ty.is_array() || self.module.types.part_count(output.ty) == Some(1);
        ensure!(self, is_single, yuv.name.span, "a `yuv` output is a single colour");
        Ok(())
    }

    /// `gl_LastFragData` needs the coherent extension, unless it is declared again as `noncoherent`.
    pub(super) fn check_last_frag_data(&mut self) -> Checked {
        let Some(span) = self.last_frag_data else { return Ok(()) };
        let is_coherent = |&id: &VarId| {
            let decorations = &self.module[id].decorations;
            decorations.built_in == Some(BuiltIn::LastFragData)
                && !decorations.has(Qualifiers::NONCOHERENT)
                && self.usage(id).is_used
        };
        let is_lacking = !self.source.directives.language.allows(&feature::COHERENT_FETCH);
        self.require_if(is_lacking && self.module.globals.iter().any(is_coherent), &feature::COHERENT_FETCH, span)
    }

    /// Beside a `yuv` output, a shader has no other colour and writes no depth.
    pub(super) fn check_yuv_output(&mut self) -> Checked {
        let outputs = || self.module.globals.iter().copied().filter(|&id| self.module[id].storage == Storage::Output);
        let Some(yuv) = outputs().find(|&id| self.module[id].decorations.has(Qualifiers::YUV)) else { return Ok(()) };
        let is_excluded = |&id: &VarId| match self.module[id].decorations.built_in {
            Some(built_in) => built_in == BuiltIn::FragDepth && self.usage(id).is_written,
            None => id != yuv,
        };
        let Some(other) = outputs().find(is_excluded) else { return Ok(()) };
        let (span, name) = (source_span(self.module[yuv].span), self.name_of(self.module[other].name));
        bail!(self, span, "a shader with a `yuv` output cannot also write `{name}`")
    }
}
