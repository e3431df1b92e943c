//! The functions and enums of EGL and OpenGL that are used.

use std::ffi::{CString, c_char, c_void};

use anyhow::{Context, Result, ensure};
use libloading::Library;

pub type Handle = *mut c_void;

macro_rules! functions {
    ($($name:ident($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        #[expect(non_snake_case, reason = "they keep their names")]
        pub struct Functions {
            _library: Library,
            $(pub $name: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)*
        }

        impl Functions {
            pub fn load() -> Result<Self> {
                let library = unsafe { Library::new("libEGL.so.1") }.context("install the package libegl1")?;
                let find: unsafe extern "C" fn(*const c_char) -> Handle = *unsafe { library.get(b"eglGetProcAddress") }?;
                let address = |name: &str| {
                    let address = unsafe { find(CString::new(name)?.as_ptr()) };
                    ensure!(!address.is_null(), "{name} is missing");
                    Ok(address)
                };
                Ok(Self {
                    $($name: unsafe {
                        std::mem::transmute::<Handle, unsafe extern "C" fn($($parameter),*) $(-> $result)?>(
                            address(stringify!($name))?,
                        )
                    },)*
                    _library: library,
                })
            }
        }
    };
}

functions! {
    eglBindAPI(u32) -> u32;
    eglChooseConfig(Handle, *const u32, *mut Handle, u32, *mut u32) -> u32;
    eglCreateContext(Handle, Handle, Handle, *const u32) -> Handle;
    eglCreatePbufferSurface(Handle, Handle, *const u32) -> Handle;
    eglDestroyContext(Handle, Handle) -> u32;
    eglDestroySurface(Handle, Handle) -> u32;
    eglGetPlatformDisplay(u32, Handle, *const isize) -> Handle;
    eglInitialize(Handle, *mut u32, *mut u32) -> u32;
    eglMakeCurrent(Handle, Handle, Handle, Handle) -> u32;

    glActiveTexture(u32);
    glAlphaFunc(u32, f32);
    glAttachShader(u32, u32);
    glBeginTransformFeedback(u32);
    glBindAttribLocation(u32, u32, *const c_char);
    glBindBufferBase(u32, u32, u32);
    glBindFramebuffer(u32, u32);
    glBindProgramPipeline(u32);
    glBindRenderbuffer(u32, u32);
    glBindTexture(u32, u32);
    glBlendBarrier();
    glBlendEquation(u32);
    glBlitFramebuffer(u32, u32, u32, u32, u32, u32, u32, u32, u32, u32);
    glBufferData(u32, usize, *const u8, u32);
    glClampColor(u32, u32);
    glClear(u32);
    glClearColor(f32, f32, f32, f32);
    glClipPlane(u32, *const f64);
    glCompileShader(u32);
    glCreateProgram() -> u32;
    glCreateShader(u32) -> u32;
    glDrawArrays(u32, u32, u32);
    glDrawBuffers(u32, *const u32);
    glEnable(u32);
    glEnableVertexAttribArray(u32);
    glEndTransformFeedback();
    glFramebufferRenderbuffer(u32, u32, u32, u32);
    glFramebufferTexture2D(u32, u32, u32, u32, u32);
    glGenBuffers(u32, *mut u32);
    glGenFramebuffers(u32, *mut u32);
    glGenProgramPipelines(u32, *mut u32);
    glGenRenderbuffers(u32, *mut u32);
    glGenTextures(u32, *mut u32);
    glGetBufferSubData(u32, usize, usize, *mut u8);
    glGetError() -> u32;
    glGetProgramInfoLog(u32, u32, *mut u32, *mut u8);
    glGetProgramiv(u32, u32, *mut u32);
    glGetString(u32) -> *const c_char;
    glGetUniformLocation(u32, *const c_char) -> i32;
    glLinkProgram(u32);
    glMatrixMode(u32);
    glOrtho(f64, f64, f64, f64, f64, f64);
    glPointParameteri(u32, u32);
    glPointSize(f32);
    glProgramParameteri(u32, u32, u32);
    glProgramUniform1f(u32, i32, f32);
    glProgramUniform1i(u32, i32, i32);
    glProgramUniform3fv(u32, i32, u32, *const f32);
    glProgramUniform4fv(u32, i32, u32, *const f32);
    glProgramUniformMatrix2fv(u32, i32, u32, u8, *const f32);
    glReadBuffer(u32);
    glReadPixels(u32, u32, u32, u32, u32, u32, *mut u8);
    glRenderbufferStorageMultisample(u32, u32, u32, u32, u32);
    glShadeModel(u32);
    glShaderSource(u32, u32, *const *const c_char, *const i32);
    glTexEnvi(u32, u32, u32);
    glTexImage2D(u32, u32, u32, u32, u32, u32, u32, u32, *const u8);
    glTexParameteri(u32, u32, u32);
    glTransformFeedbackVaryings(u32, u32, *const *const c_char, u32);
    glUseProgram(u32);
    glUseProgramStages(u32, u32, u32);
    glVertexAttribPointer(u32, u32, u32, u8, u32, *const u8);
    glViewport(u32, u32, u32, u32);
}

macro_rules! enums {
    ($($name:ident $value:literal)*) => {
        $(pub const $name: u32 = $value;)*

        /// The enum that a command names.
        pub fn named(name: &str) -> Result<u32> {
            let all = [$((stringify!($name), $name)),*];
            Ok(all.iter().find(|(each, _)| *each == name).with_context(|| format!("{name} is no known enum"))?.1)
        }
    };
}

enums! {
    EGL_ALPHA_SIZE 0x3021 EGL_CONTEXT_MAJOR_VERSION 0x3098 EGL_HEIGHT 0x3056 EGL_NONE 0x3038 EGL_OPENGL_API 0x30A2
    EGL_OPENGL_ES_API 0x30A0 EGL_PBUFFER_BIT 1 EGL_PLATFORM_SURFACELESS 0x31DD EGL_SURFACE_TYPE 0x3033 EGL_WIDTH 0x3057

    GL_POINTS 0 GL_TRIANGLES 4 GL_TRIANGLE_STRIP 5

    GL_NEVER 0x200 GL_LESS 0x201 GL_EQUAL 0x202 GL_LEQUAL 0x203 GL_GREATER 0x204 GL_NOTEQUAL 0x205 GL_GEQUAL 0x206

    GL_MULTIPLY 0x9294 GL_SCREEN 0x9295 GL_OVERLAY 0x9296 GL_DARKEN 0x9297 GL_LIGHTEN 0x9298 GL_COLORDODGE 0x9299
    GL_COLORBURN 0x929A GL_HARDLIGHT 0x929B GL_SOFTLIGHT 0x929C GL_DIFFERENCE 0x929E GL_EXCLUSION 0x92A0
    GL_HSL_HUE 0x92AD GL_HSL_SATURATION 0x92AE GL_HSL_COLOR 0x92AF GL_HSL_LUMINOSITY 0x92B0

    GL_ALPHA_TEST 0xBC0 GL_BLEND 0xBE2 GL_CLAMP_FRAGMENT_COLOR 0x891B GL_CLAMP_VERTEX_COLOR 0x891A GL_CLIP_PLANE0 0x3000
    GL_COORD_REPLACE 0x8862 GL_FLAT 0x1D00 GL_LOWER_LEFT 0x8CA1 GL_POINT_SPRITE 0x8861
    GL_POINT_SPRITE_COORD_ORIGIN 0x8CA0 GL_PROGRAM_POINT_SIZE 0x8642 GL_PROJECTION 0x1701 GL_RENDERER 0x1F01
    GL_VERTEX_PROGRAM_TWO_SIDE 0x8643

    GL_FRAGMENT_SHADER 0x8B30 GL_FRAGMENT_SHADER_BIT 2 GL_GEOMETRY_SHADER 0x8DD9 GL_GEOMETRY_SHADER_BIT 4
    GL_INTERLEAVED_ATTRIBS 0x8C8C GL_LINK_STATUS 0x8B82 GL_PROGRAM_SEPARABLE 0x8258 GL_SEPARATE_ATTRIBS 0x8C8D
    GL_STREAM_READ 0x88E1 GL_TRANSFORM_FEEDBACK_BUFFER 0x8C8E GL_VERTEX_SHADER 0x8B31 GL_VERTEX_SHADER_BIT 1

    GL_CLAMP_TO_EDGE 0x812F GL_DEPTH_COMPONENT 0x1902 GL_FLOAT 0x1406 GL_NEAREST 0x2600 GL_R32F 0x822E GL_RED 0x1903
    GL_RGBA 0x1908 GL_RGBA32F 0x8814 GL_RGBA8 0x8058 GL_TEXTURE0 0x84C0 GL_TEXTURE_2D 0xDE1 GL_TEXTURE_MAG_FILTER 0x2800
    GL_TEXTURE_MIN_FILTER 0x2801 GL_TEXTURE_RECTANGLE 0x84F5 GL_TEXTURE_WRAP_S 0x2802 GL_TEXTURE_WRAP_T 0x2803
    GL_UNSIGNED_BYTE 0x1401 GL_UNSIGNED_SHORT 0x1403

    GL_COLOR_ATTACHMENT0 0x8CE0 GL_COLOR_BUFFER_BIT 0x4000 GL_FRAMEBUFFER 0x8D40 GL_READ_FRAMEBUFFER 0x8CA8
    GL_RENDERBUFFER 0x8D41
}
