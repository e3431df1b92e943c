//! piglit's `.shader_test` format, and the program that runs it.

pub mod picture;
pub mod texture;
pub mod values;
pub mod vertices;

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use glsl_opt::{Compiler, Error, LinkOptions, Options, Program, ShaderObject, Source, Stage};

use self::picture::Picture;
use self::values::{number, words};

const HEADERS: [(Stage, &str); 6] = [
    (Stage::Vertex, "vertex shader"),
    (Stage::TessControl, "tessellation control shader"),
    (Stage::TessEvaluation, "tessellation evaluation shader"),
    (Stage::Geometry, "geometry shader"),
    (Stage::Fragment, "fragment shader"),
    (Stage::Compute, "compute shader"),
];

/// What makes piglit's programs draw with llvmpipe, on one thread and with no display.
const HEADLESS_LLVMPIPE: [(&str, &str); 5] = [
    ("PIGLIT_PLATFORM", "surfaceless_egl"),
    ("LIBGL_ALWAYS_SOFTWARE", "1"),
    ("GALLIUM_DRIVER", "llvmpipe"),
    ("LP_NUM_THREADS", "0"),
    ("MESA_SHADER_CACHE_DISABLE", "true"),
];

/// Where Debian's package puts piglit.
pub fn piglit_root() -> Result<PathBuf> {
    let root = Path::new("/usr/lib").join(format!("{}-linux-gnu/piglit", std::env::consts::ARCH));
    root.is_dir().then_some(root).context("piglit is missing: install the packages piglit, libgl1-mesa-dri and libegl1")
}

/// A test: its shaders, and the sections that say what to do with them.
#[derive(Clone, Default)]
pub struct Script {
    pub shaders: Vec<(Stage, String)>,
    pub require: String,
    pub vertex_data: String,
    pub test: String,
}

/// What a test leaves behind.
#[derive(Clone)]
pub struct Drawn {
    /// Each colour attachment of the last framebuffer.
    pub pictures: Vec<Picture>,
    /// Each buffer for transform feedback.
    pub captured: Vec<Vec<u8>>,
}

impl Script {
    /// The test in `text`, unless it has more than GLSL, such as assembly programs or SPIR-V.
    pub fn parse(text: &str) -> Option<Self> {
        let mut script = Self::default();
        for section in format!("\n{text}").split("\n[").skip(1) {
            let (header, rest) = section.split_once(']')?;
            let body = format!("{}\n", rest.split_once('\n').map_or("", |(_, body)| body));
            match header {
                "require" => script.require += &body,
                "vertex data" => script.vertex_data += &body,
                "test" => script.test += &body,
                "vertex shader passthrough" => {
                    let input = if script.version()? < 130 { "attribute" } else { "in" };
                    let source =
                        format!("{input} vec4 piglit_vertex; void main() {{ gl_Position = piglit_vertex; }}\n");
                    script.add_shader(Stage::Vertex, source)?;
                }
                _ => script.add_shader(HEADERS.iter().find(|(_, each)| *each == header)?.0, body)?,
            }
        }
        (!script.shaders.is_empty()).then_some(script)
    }

    /// A shader without a `#version` line has the version that the test requires.
    fn add_shader(&mut self, stage: Stage, mut source: String) -> Option<()> {
        if !source.contains("#version ") {
            let version = self.version()?;
            let profile = if self.is_es() && version > 100 { " es" } else { "" };
            source.insert_str(0, &format!("#version {version}{profile}\n"));
        }
        self.shaders.push((stage, source));
        Some(())
    }

    fn version(&self) -> Option<u32> {
        let line = lines(&self.require).filter(|line| line.starts_with("GLSL")).last()?;
        line.split_once(">=")?.1.trim().replace('.', "").parse().ok()
    }

    /// The width and height of its window.
    pub fn size(&self) -> Result<[u32; 2]> {
        let sizes = lines(&self.require).map(words).filter(|words| matches!(words[..], ["SIZE", _, _]));
        sizes.last().map_or(Ok([250, 250]), |words| Ok([number(words[1])?, number(words[2])?]))
    }

    pub fn is_es(&self) -> bool {
        lines(&self.require).any(|line| line.starts_with("GL ES") || line.starts_with("GLSL ES"))
    }

    pub fn has_program_per_stage(&self) -> bool {
        lines(&self.require).any(|line| line.starts_with("SSO"))
    }

    /// The test once for each of its programs, with that program's shaders alone.
    pub fn programs(&self) -> impl Iterator<Item = Self> {
        let programs =
            self.shaders.chunk_by(|(first, _), (second, _)| first == second || !self.has_program_per_stage());
        programs.map(|shaders| Self { shaders: shaders.to_vec(), ..self.clone() })
    }

    /// `CAPTURE INTERLEAVED a b` and `CAPTURE SEPARATE a b` are requirements that piglit does not have. The last
    /// one holds.
    pub fn link_options(&self) -> LinkOptions {
        let mut options = LinkOptions::default();
        for line in lines(&self.require) {
            match words(line)[..] {
                ["SSO" | "SEPARABLE", ..] => options.separable = true,
                ["CAPTURE", mode, ref names @ ..] => {
                    options.transform_feedback = names.iter().map(|&name| name.into()).collect();
                    options.separate_feedback = mode == "SEPARATE";
                }
                _ => {}
            }
        }
        options
    }

    pub fn check(&self, compiler: &Compiler) -> Result<Vec<ShaderObject>, Error> {
        let check =
            |(stage, text): &(Stage, String)| compiler.check(&Source::new(stage.name(), text).with_stage(*stage));
        self.shaders.iter().map(check).collect()
    }

    /// Its shaders as one optimized program.
    pub fn link(&self, compiler: &Compiler) -> Result<Program, Error> {
        let mut program = compiler.link(self.check(compiler)?, &self.link_options())?;
        program.optimize();
        Ok(program)
    }

    /// Runs it on llvmpipe. The inner error is what the runner said of a test that did not pass.
    pub fn run(&self) -> Result<Result<(), String>> {
        let file = tempfile::Builder::new().suffix(".shader_test").tempfile()?;
        std::fs::write(&file, self.to_string())?;
        let runner = match self.version() {
            _ if !self.is_es() => "shader_runner",
            Some(300..) => "shader_runner_gles3",
            _ => "shader_runner_gles2",
        };
        // We may prove a uniform unused where Mesa does not.
        let output = Command::new("timeout")
            .arg("60")
            .args([&piglit_root()?.join("bin").join(runner), file.path()])
            .args(["-auto", "-fbo", "-ignore-missing-uniforms"])
            .envs(HEADLESS_LLVMPIPE)
            .output()
            .context("cannot run timeout: install the package coreutils")?;
        let said = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
        Ok(if said.contains(r#"{"result": "pass""#) { Ok(()) } else { Err(said) })
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[require]\n{}", self.require)?;
        for (stage, source) in &self.shaders {
            write!(f, "[{}]\n{source}", HEADERS[*stage as usize].1)?;
        }
        if !self.vertex_data.is_empty() {
            write!(f, "[vertex data]\n{}", self.vertex_data)?;
        }
        write!(f, "[test]\n{}", self.test)
    }
}

/// Options with the extensions that a test requires and without those that have a `!`, if there are such.
pub fn options_for<'a>(requirements: impl Iterator<Item = &'a str> + Clone) -> Option<Options> {
    let is_known = |name: &str| Options::known_extensions().any(|known| known == name);
    let is_wanted = |name: &&str| !requirements.clone().any(|each| each.strip_prefix('!') == Some(name));
    let mut options = Options::default();
    options.extensions = Some(Options::known_extensions().filter(is_wanted).map(String::from).collect());
    let mut extensions = requirements.clone().filter(|each| each.starts_with("GL_") && !each.contains(' '));
    extensions.all(|name| is_known(name) && is_wanted(&name)).then_some(options)
}

/// The lines of a section, without comments and empty ones.
pub fn lines(section: &str) -> impl Iterator<Item = &str> + Clone {
    section.lines().map(|line| line.split('#').next().unwrap_or(line).trim()).filter(|line| !line.is_empty())
}
