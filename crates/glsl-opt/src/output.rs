//! A shader's outputs.

use glsl_ir::edit::rewrite_statements;
use std::borrow::Cow;

use glsl_ir::{Intrinsic, Module, Stage, StmtKind};
use glsl_lower::{Unsupported, spirv, tgsi};
use glsl_syntax::SourceMap;

use crate::include::Adapter;
use crate::reflect::{Reflection, StageReflection};
use crate::{DrawState, Error, Lacks, Program, Shader, SpirvOptions, Target, TgsiOptions};

struct DebugSources<'a>(&'a SourceMap);

impl spirv::Sources for DebugSources<'_> {
    fn files(&self) -> Vec<(&str, &[u8])> {
        self.0.files().collect()
    }

    fn line(&self, start: u32) -> Option<(&str, u32)> {
        self.0.line(start)
    }

    fn physical_line(&self, start: u32) -> Option<(usize, u32)> {
        self.0.physical_line(start)
    }
}

impl Shader {
    /// A SPIR-V module for the target.
    ///
    /// # Errors
    /// If the target cannot express the shader.
    pub fn to_spirv(&self) -> Result<Vec<u32>, Error> {
        self.to_spirv_with(&SpirvOptions::from(&*self.origin.options))
    }

    /// [`Shader::to_spirv`], with these options in place of those that it was compiled with.
    ///
    /// # Errors
    /// If the target cannot express the shader.
    pub fn to_spirv_with(&self, options: &SpirvOptions) -> Result<Vec<u32>, Error> {
        self.write_spirv(options, spirv::Workspace::write)
    }

    /// Text that `spirv-as` assembles to the module of [`Shader::to_spirv`].
    ///
    /// # Errors
    /// If the target cannot express the shader.
    pub fn to_spirv_assembly(&self) -> Result<String, Error> {
        self.to_spirv_assembly_with(&SpirvOptions::from(&*self.origin.options))
    }

    /// Text that `spirv-as` assembles to the module of [`Shader::to_spirv_with`].
    ///
    /// # Errors
    /// If the target cannot express the shader.
    pub fn to_spirv_assembly_with(&self, options: &SpirvOptions) -> Result<String, Error> {
        self.write_spirv(options, spirv::Workspace::write_assembly)
    }

    fn write_spirv<T>(
        &self,
        options: &SpirvOptions,
        write: fn(&mut spirv::Workspace, &Module, &spirv::Options) -> Result<T, Unsupported>,
    ) -> Result<T, Error> {
        let sources = DebugSources(&self.origin.sources);
        let target = match self.origin.options.target() {
            Target::Detect if !self.ir.internal.language.is_vulkan() => spirv::Options::opengl(),
            Target::OpenGl => spirv::Options::opengl(),
            Target::Detect | Target::Vulkan1_0 => spirv::Options::vulkan(0),
            Target::Vulkan1_1 => spirv::Options::vulkan(1),
            Target::Vulkan1_2 => spirv::Options::vulkan(2),
            Target::Vulkan1_3 => spirv::Options::vulkan(3),
            Target::Vulkan1_4 => spirv::Options::vulkan(4),
        };
        let written = spirv::Options {
            minor_version: match options.version {
                None => target.minor_version,
                Some((1, minor @ 0..=6)) => minor,
                Some((major, minor)) => return Err(Error::request(format!("there is no SPIR-V {major}.{minor}"))),
            },
            entry_point: options.entry_point.as_deref().unwrap_or(target.entry_point),
            strip: options.strip,
            nan_clamp: self.origin.options.nan_clamp,
            preserve_inputs: self.origin.options.preserve_interface,
            sources: options.debug_info.then_some(&sources),
            ..target
        };
        let workspaces = self.origin.workspaces();
        let write = |shader: &Self| {
            let debug = spirv::SourceDebug { sources: &sources, is_optimized: shader.origin.is_optimized };
            let written = spirv::Options { source_debug: options.source_debug_info.then_some(debug), ..written };
            if self.origin.is_hand_made {
                spirv::check_declarations(&shader.ir.internal, &written)?;
            }
            workspaces.spirv.lend(|workspace| write(workspace, &shader.ir.internal, &written))
        };
        // Hardly any shader has an operation that SPIR-V lacks, so only one that the writer refuses is searched for them.
        if !glsl_lower::lower::must_inline(&self.ir.internal, &spirv::LACKS)
            && let Ok(output) = write(self)
        {
            return Ok(output);
        }
        write(&*self.lowered(&Lacks(spirv::LACKS))?).map_err(|error| self.origin.unsupported(error))
    }

    /// Its IR as text.
    pub fn to_ir_text(&self) -> String {
        glsl_ir::text::print(&self.ir.internal)
    }

    /// Readable GLSL in the version of the source, with the same interface.
    ///
    /// # Errors
    /// If that version cannot express the shader.
    pub fn to_glsl(&self) -> Result<String, Error> {
        self.refuse_if_translated("GLSL")?;
        if self.origin.state.is_some_and(|state| state != DrawState::default()) {
            return Err(Error::request(
                "GLSL leaves state to its driver, so only the default variant can be written as GLSL".into(),
            ));
        }
        let mut module = self.with_explicit_termination();
        if self.origin.is_captured_by_name {
            // The application gives the names to the driver too.
            glsl_lower::varyings::forget_captures(module.to_mut());
        }
        let text = glsl_lower::glsl::write(&module).map_err(|error| self.origin.unsupported(error))?;
        if self.origin.is_hand_made
            && let Some(complaint) = self.complaint_about(&text)
        {
            let message = format!("{} cannot say this IR: {complaint}", self.ir.internal.language.version);
            return Err(self.origin.unsupported(Unsupported { message, span: glsl_ir::Span::default() }));
        }
        Ok(text)
    }

    /// Its IR, with `terminateInvocation` for `discard` if the target would read that word as `demote`.
    fn with_explicit_termination(&self) -> Cow<'_, Module> {
        let mut module = Cow::Borrowed(&self.ir.internal);
        if module.stage == Stage::Fragment && module.language.is_vulkan() && self.origin.options.discard_demotes() {
            rewrite_statements(module.to_mut(), |_, _, mut statement, block| {
                if statement.kind == StmtKind::Discard {
                    statement.kind = StmtKind::keyword(Intrinsic::Terminate);
                }
                block.push(statement);
            });
        }
        module
    }

    /// What the checker has against its GLSL output. The writer leaves GLSL's rules for declarations to that.
    fn complaint_about(&self, text: &str) -> Option<String> {
        let module = &self.ir.internal;
        let limits = glsl_syntax::Limits { source_bytes: u32::MAX / 2, ..Default::default() };
        let options = glsl_syntax::Options { api: module.language.api, limits, ..Default::default() };
        let parsed = glsl_syntax::parse("", text.as_bytes(), &options, &Adapter(None));
        let diagnostics = match &parsed.value {
            Some(unit) => glsl_front::compile(unit, module.stage, &self.origin.options.for_checker()).diagnostics,
            None => parsed.diagnostics,
        };
        diagnostics.into_iter().find(glsl_syntax::Diagnostic::is_error).map(|error| error.message)
    }

    /// The TGSI text that Gallium drivers and virglrenderer take.
    ///
    /// # Errors
    /// If TGSI cannot express the shader.
    pub fn to_tgsi(&self) -> Result<String, Error> {
        self.to_tgsi_with(&TgsiOptions::from(&*self.origin.options))
    }

    /// [`Shader::to_tgsi`], with these options in place of those that it was compiled with.
    ///
    /// # Errors
    /// If TGSI cannot express the shader.
    pub fn to_tgsi_with(&self, options: &TgsiOptions) -> Result<String, Error> {
        let lowered = self.lowered_for_tgsi()?;
        let options = tgsi::Options {
            strict_float: options.strict_float,
            preserve_samplers: options.preserve_samplers,
            unclamped_colors: self.origin.state.is_some_and(|state| !state.clamp_vertex_color),
        };
        tgsi::write(&lowered.ir.internal, options).map_err(|error| self.origin.unsupported(error))
    }

    fn lowered_for_tgsi(&self) -> Result<Cow<'_, Self>, Error> {
        self.refuse_if_translated("TGSI")?;
        self.lowered(&Lacks(tgsi::LACKS))
    }

    fn refuse_if_translated(&self, output: &str) -> Result<(), Error> {
        match self.origin.options.from_opengl {
            Some(_) => {
                Err(Error::request(format!("a shader that is translated for Vulkan cannot be written as {output}")))
            }
            None => Ok(()),
        }
    }

    /// Its interface, as its SPIR-V and GLSL have it.
    ///
    /// ```
    /// use glsl_opt::{Compiler, Source, Stage};
    ///
    /// let text = "#version 450
    ///     layout(set = 1, binding = 2) uniform Camera { float zoom; vec4 origin; };
    ///     void main() { gl_Position = origin * zoom; }";
    /// let reflection = Compiler::default().compile(&Source::new("a.vert", text))?.reflect()?;
    /// let camera = &reflection.stage(Stage::Vertex).unwrap().blocks[0];
    /// assert_eq!((camera.set, camera.binding, camera.members[1].offset), (Some(1), Some(2), 16));
    /// # Ok::<(), glsl_opt::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the interface has too many parts to list.
    pub fn reflect(&self) -> Result<Reflection, Error> {
        reflect_all(std::slice::from_ref(self), Self::reflect_stage)
    }

    /// Its interface, with the registers that its TGSI uses.
    ///
    /// # Errors
    /// If TGSI cannot express the shader.
    pub fn reflect_tgsi(&self) -> Result<Reflection, Error> {
        reflect_all(std::slice::from_ref(self), Self::reflect_tgsi_stage)
    }

    fn reflect_stage(&self) -> Result<StageReflection, Error> {
        let mut reflection = StageReflection::of(&self.ir.internal).map_err(|error| self.origin.unsupported(error))?;
        self.origin.initializers.iter().for_each(|initializers| reflection.restore(initializers));
        reflection.device = self.device_requirements().ok();
        reflection.preshader = self.preshader().map(|preshader| preshader.layout().clone());
        Ok(reflection)
    }

    pub(crate) fn reflect_tgsi_stage(&self) -> Result<StageReflection, Error> {
        let reflection = StageReflection::of_tgsi(&self.lowered_for_tgsi()?.ir.internal);
        let mut reflection = reflection.map_err(|error| self.origin.unsupported(error))?;
        reflection.preshader = self.preshader().map(|preshader| preshader.layout().clone());
        Ok(reflection)
    }
}

impl Program {
    /// [`Shader::reflect`] for all stages.
    ///
    /// # Errors
    /// If the interface has too many parts to list.
    pub fn reflect(&self) -> Result<Reflection, Error> {
        reflect_all(self.shaders(), Shader::reflect_stage)
    }

    /// [`Shader::reflect_tgsi`] for all stages.
    ///
    /// # Errors
    /// If TGSI cannot express one of them.
    pub fn reflect_tgsi(&self) -> Result<Reflection, Error> {
        reflect_all(self.shaders(), Shader::reflect_tgsi_stage)
    }
}

fn reflect_all(
    shaders: &[Shader],
    reflect: fn(&Shader) -> Result<StageReflection, Error>,
) -> Result<Reflection, Error> {
    let stages = shaders.iter().map(|shader| Ok((shader.stage().internal(), reflect(shader)?)));
    stages.collect::<Result<Vec<_>, _>>().map(Reflection::new)
}
