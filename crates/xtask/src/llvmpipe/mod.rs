//! Runs a `.shader_test` on real OpenGL, through EGL and with no display, for the state that piglit's runner cannot set.
//!
//! The calls are sound because a context is current throughout, and every pointer is to as much as its call is told.

#![expect(unsafe_code, reason = "OpenGL is a C interface")]

mod commands;
mod functions;

use std::collections::BTreeMap;
use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use anyhow::{Context as _, Result, bail, ensure};
use glsl_opt::Stage;

use self::functions::*;
use crate::shader_test::picture::Picture;
use crate::shader_test::texture::Format;
use crate::shader_test::vertices::VertexArray;
use crate::shader_test::{Drawn, Script, lines};

const MISSING: &str = "llvmpipe is missing: install libgl1-mesa-dri and libegl-mesa0, and set LIBGL_ALWAYS_SOFTWARE=1";

pub struct Llvmpipe {
    gl: Functions,
    display: Handle,
    config: Handle,
}

/// What has to be remembered of a context's objects.
struct Context<'a> {
    gl: &'a Functions,
    programs: Vec<u32>,
    arrays: Vec<VertexArray>,
    /// Each unit's texture, with its format and size.
    textures: BTreeMap<u32, (u32, Format, [u32; 2])>,
    /// Each buffer for transform feedback, with its size.
    buffers: BTreeMap<u32, (u32, usize)>,
    framebuffer: Framebuffer,
}

struct Framebuffer {
    /// 0 for the window.
    name: u32,
    formats: Vec<Format>,
    size: [u32; 2],
    is_multisampled: bool,
}

impl Llvmpipe {
    pub fn new() -> Result<Self> {
        let gl = Functions::load()?;
        let (mut config, mut count) = (null_mut(), 0);
        let wanted = [EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_ALPHA_SIZE, 8, EGL_NONE];
        unsafe {
            let display = (gl.eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS, null_mut(), null());
            ensure!((gl.eglInitialize)(display, null_mut(), null_mut()) != 0, MISSING);
            (gl.eglChooseConfig)(display, wanted.as_ptr(), &mut config, 1, &mut count);
            ensure!(count == 1, "EGL has no surface with 8 bits of alpha");
            Ok(Self { gl, display, config })
        }
    }

    /// Runs it in a new context: one of ES, or else with the compatibility profile.
    pub fn run(&self, script: &Script) -> Result<Drawn> {
        let (Self { gl, display, config }, [width, height]) = (self, script.size()?);
        let (version, size) =
            ([EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE], [EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE]);
        unsafe {
            (gl.eglBindAPI)(if script.is_es() { EGL_OPENGL_ES_API } else { EGL_OPENGL_API });
            let context = (gl.eglCreateContext)(*display, *config, null_mut(), version.as_ptr());
            let surface = (gl.eglCreatePbufferSurface)(*display, *config, size.as_ptr());
            ensure!(!context.is_null() && (gl.eglMakeCurrent)(*display, surface, surface, context) != 0, MISSING);
            ensure!(CStr::from_ptr((gl.glGetString)(GL_RENDERER)).to_bytes().starts_with(b"llvmpipe"), MISSING);
            let drawn = Context::run(gl, script);
            (gl.eglMakeCurrent)(*display, null_mut(), null_mut(), null_mut());
            (gl.eglDestroySurface)(*display, surface);
            (gl.eglDestroyContext)(*display, context);
            drawn
        }
    }
}

/// A new object's name.
fn generate(function: unsafe extern "C" fn(u32, *mut u32)) -> u32 {
    let mut name = 0;
    unsafe { function(1, &mut name) };
    name
}

/// The internal format, the format and the type.
fn enums_of(format: Format) -> [u32; 3] {
    match format {
        Format::Rgba8 => [GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE],
        Format::Rgba32f => [GL_RGBA32F, GL_RGBA, GL_FLOAT],
        Format::R32f => [GL_R32F, GL_RED, GL_FLOAT],
        Format::Depth => [GL_DEPTH_COMPONENT, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT],
    }
}

/// The type of its shaders, and its bit.
fn enums_of_stage(stage: Stage) -> Result<[u32; 2]> {
    match stage {
        Stage::Vertex => Ok([GL_VERTEX_SHADER, GL_VERTEX_SHADER_BIT]),
        Stage::Geometry => Ok([GL_GEOMETRY_SHADER, GL_GEOMETRY_SHADER_BIT]),
        Stage::Fragment => Ok([GL_FRAGMENT_SHADER, GL_FRAGMENT_SHADER_BIT]),
        _ => bail!("{stage:?} shaders are not run here"),
    }
}

impl<'a> Context<'a> {
    fn run(gl: &'a Functions, script: &Script) -> Result<Drawn> {
        let mut context = Self {
            gl,
            programs: Vec::new(),
            arrays: VertexArray::parse(&script.vertex_data)?,
            textures: BTreeMap::new(),
            buffers: BTreeMap::new(),
            framebuffer: Framebuffer {
                name: 0,
                formats: vec![Format::Rgba8],
                size: script.size()?,
                is_multisampled: false,
            },
        };
        context.use_programs(script)?;
        if !script.is_es() {
            // As in Vulkan, ES and the core profile.
            unsafe { (gl.glEnable)(GL_POINT_SPRITE) };
        }
        for command in lines(&script.test) {
            context.execute(command).and_then(|()| context.check()).with_context(|| format!("`{command}`"))?;
        }
        let drawn = Drawn { pictures: context.pictures(), captured: context.captured() };
        context.check().map(|()| drawn)
    }

    fn check(&self) -> Result<()> {
        let error = unsafe { (self.gl.glGetError)() };
        ensure!(error == 0, "OpenGL's error is {error:#x}");
        Ok(())
    }

    fn use_programs(&mut self, script: &Script) -> Result<()> {
        let gl = self.gl;
        let pipeline = generate(gl.glGenProgramPipelines);
        for part in script.programs() {
            let program = self.link(&part)?;
            self.programs.push(program);
            if script.has_program_per_stage() {
                unsafe { (gl.glBindProgramPipeline)(pipeline) };
                unsafe { (gl.glUseProgramStages)(pipeline, enums_of_stage(part.shaders[0].0)?[1], program) };
            } else {
                unsafe { (gl.glUseProgram)(program) };
            }
        }
        Ok(())
    }

    /// Each array of the vertex data gets the location of its position there.
    fn link(&self, script: &Script) -> Result<u32> {
        let (gl, options) = (self.gl, script.link_options());
        let captured = options.transform_feedback.iter().map(|name| CString::new(&name[..]));
        let captured = captured.collect::<Result<Vec<_>, _>>()?;
        let captured: Vec<_> = captured.iter().map(|name| name.as_ptr()).collect();
        let mode = if options.separate_feedback { GL_SEPARATE_ATTRIBS } else { GL_INTERLEAVED_ATTRIBS };
        let (mut has_linked, mut log) = (0, [0; 1024]);
        unsafe {
            let program = (gl.glCreateProgram)();
            for (stage, text) in &script.shaders {
                let shader = (gl.glCreateShader)(enums_of_stage(*stage)?[0]);
                (gl.glShaderSource)(shader, 1, &CString::new(&text[..])?.as_ptr(), null());
                (gl.glCompileShader)(shader);
                (gl.glAttachShader)(program, shader);
            }
            for (location, array) in (0..).zip(&self.arrays) {
                (gl.glBindAttribLocation)(program, location, CString::new(&array.name[..])?.as_ptr());
            }
            (gl.glProgramParameteri)(program, GL_PROGRAM_SEPARABLE, options.separable.into());
            (gl.glTransformFeedbackVaryings)(program, captured.len() as u32, captured.as_ptr(), mode);
            (gl.glLinkProgram)(program);
            (gl.glGetProgramiv)(program, GL_LINK_STATUS, &mut has_linked);
            (gl.glGetProgramInfoLog)(program, log.len() as u32, null_mut(), log.as_mut_ptr());
            ensure!(has_linked != 0, "it does not link: {}", CStr::from_bytes_until_nul(&log)?.to_string_lossy());
            Ok(program)
        }
    }

    /// Binds a new framebuffer with one renderbuffer.
    fn bind_renderbuffer(&mut self, format: Format, size: [u32; 2], samples: u32) {
        let gl = self.gl;
        let renderbuffer = generate(gl.glGenRenderbuffers);
        self.bind_framebuffer(vec![format], size);
        self.framebuffer.is_multisampled = samples > 0;
        unsafe {
            (gl.glBindRenderbuffer)(GL_RENDERBUFFER, renderbuffer);
            (gl.glRenderbufferStorageMultisample)(GL_RENDERBUFFER, samples, enums_of(format)[0], size[0], size[1]);
            (gl.glFramebufferRenderbuffer)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
        }
    }

    /// Binds a new framebuffer, which has no attachments yet.
    fn bind_framebuffer(&mut self, formats: Vec<Format>, size: [u32; 2]) {
        let (gl, name) = (self.gl, generate(self.gl.glGenFramebuffers));
        let attachments: Vec<_> = (GL_COLOR_ATTACHMENT0..).take(formats.len()).collect();
        unsafe {
            (gl.glBindFramebuffer)(GL_FRAMEBUFFER, name);
            (gl.glDrawBuffers)(attachments.len() as u32, attachments.as_ptr());
            (gl.glViewport)(0, 0, size[0], size[1]);
        }
        self.framebuffer = Framebuffer { name, formats, size, is_multisampled: false };
    }

    fn pictures(&mut self) -> Vec<Picture> {
        let (gl, Framebuffer { name, size: [width, height], .. }) = (self.gl, &self.framebuffer);
        let (name, width, height) = (*name, *width, *height);
        if self.framebuffer.is_multisampled {
            self.bind_renderbuffer(self.framebuffer.formats[0], [width, height], 0);
            unsafe {
                (gl.glBindFramebuffer)(GL_READ_FRAMEBUFFER, name);
                (gl.glBlitFramebuffer)(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
                (gl.glBindFramebuffer)(GL_READ_FRAMEBUFFER, self.framebuffer.name);
            }
        }
        let read = |(attachment, &format): (u32, &Format)| unsafe {
            let ([_, channels, ty], mut bytes) = (enums_of(format), vec![0; (width * height) as usize * format.size()]);
            if name != 0 {
                (gl.glReadBuffer)(attachment);
            }
            (gl.glReadPixels)(0, 0, width, height, channels, ty, bytes.as_mut_ptr());
            Picture { format, width: width as usize, bytes }
        };
        (GL_COLOR_ATTACHMENT0..).zip(&self.framebuffer.formats).map(read).collect()
    }

    fn captured(&self) -> Vec<Vec<u8>> {
        let read = |(&index, &(buffer, size))| unsafe {
            let mut bytes = vec![0; size];
            (self.gl.glBindBufferBase)(GL_TRANSFORM_FEEDBACK_BUFFER, index, buffer);
            (self.gl.glGetBufferSubData)(GL_TRANSFORM_FEEDBACK_BUFFER, 0, size, bytes.as_mut_ptr());
            bytes
        };
        self.buffers.iter().map(read).collect()
    }
}
