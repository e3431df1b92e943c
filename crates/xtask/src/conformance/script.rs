//! piglit's `.shader_test` format, and the program that runs it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use glsl_opt::{Compiler, Error, LinkOptions, Program, Source, Stage};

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

    fn is_es(&self) -> bool {
        lines(&self.require).any(|line| line.starts_with("GL ES") || line.starts_with("GLSL ES"))
    }

    /// Its shaders as one optimized program.
    pub fn link(&self, compiler: &Compiler) -> Result<Program, Error> {
        let check =
            |(stage, text): &(Stage, String)| compiler.check(&Source::new(stage.name(), text).with_stage(*stage));
        let objects = self.shaders.iter().map(check).collect::<Result<Vec<_>, _>>()?;
        let mut options = LinkOptions::default();
        options.separable = lines(&self.require).any(|line| line.starts_with("SSO") || line.starts_with("SEPARABLE"));
        let mut program = compiler.link(objects, &options)?;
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

/// The lines of a section, without comments and empty ones.
pub fn lines(section: &str) -> impl Iterator<Item = &str> {
    section.lines().map(|line| line.split('#').next().unwrap_or(line).trim()).filter(|line| !line.is_empty())
}
