//! `-Os` is never longer than `-O`. Its choices go by estimates, so both are tried and their outputs measured.

use crate::{Backend, Optimization, Shader, SpirvOptions};

/// Runs `optimize` on a shader or a program. For size it also runs it on a copy as for speed, and keeps that if any of
/// its `shaders` comes out shorter.
pub(crate) fn optimize_for_goal<T: Clone>(subject: &mut T, shaders: fn(&mut T) -> &mut [Shader], optimize: fn(&mut T)) {
    if !shaders(subject).iter().any(|shader| shader.origin.options.optimization == Optimization::Size) {
        return optimize(subject);
    }
    let mut rival = subject.clone();
    for (candidate, is_shorter_for_speed) in [(&mut *subject, false), (&mut rival, true)] {
        shaders(candidate).iter_mut().for_each(|shader| shader.origin.is_shorter_for_speed = is_shorter_for_speed);
        optimize(candidate);
    }
    let mut pairs = shaders(subject).iter().zip(shaders(&mut rival).iter());
    if pairs.any(|(own, other)| other.output_length().is_some_and(|it| own.output_length().is_none_or(|own| it < own)))
    {
        *subject = rival;
    }
}

impl Shader {
    /// The words of its SPIR-V, the bytes of its GLSL or the lines of its TGSI, if its back end can write it.
    fn output_length(&self) -> Option<usize> {
        let options = &*self.origin.options;
        match options.backend {
            Backend::Spirv => {
                // Debug information must not decide anything.
                let plain = SpirvOptions { debug_info: false, source_debug_info: false, ..options.into() };
                self.to_spirv_with(&plain).map(|words| words.len())
            }
            Backend::Glsl => self.to_glsl().map(|text| text.len()),
            Backend::Tgsi => self.to_tgsi().map(|text| text.lines().count()),
        }
        .ok()
    }
}
