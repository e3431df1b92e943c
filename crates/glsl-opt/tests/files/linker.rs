//! What links, and what linking does.
//!
//! A file holds programs. Each starts with `// program: what it shows`, may have `// option:` lines, and has shaders
//! that start with `// shader: ENDING`. They follow OpenGL's rules, or Vulkan's after `// option: vulkan`.

use file_tests::{Case, Message, Suite, Wording};
use glsl_opt::{
    Backend, Compiler, Error, FromOpenGl, LinkOptions, Options, Program, Resource, ShaderObject, Source, Target,
};

use crate::messages;

#[derive(Default)]
pub struct Listing {
    pub options: LinkOptions,
    /// Those of the compiler, but for its target.
    compiling: Options,
    is_vulkan: bool,

    /// File names, texts and targets. Blank lines keep each text at its place in the file.
    shaders: Vec<(String, String, Target)>,
}

impl Listing {
    fn set(&mut self, option: &str) {
        let options = &mut self.options;
        match option.split(' ').collect::<Vec<_>>()[..] {
            ["vulkan"] => self.is_vulkan = true,
            ["assign", "bindings"] => self.compiling.assign_bindings = true,
            ["from-opengl"] => self.compiling.from_opengl = Some(FromOpenGl::TEXTURE),
            ["tgsi"] => self.compiling.backend = Backend::Tgsi,
            ["api", name] => self.compiling.api = Some(name.parse().unwrap()),
            ["limit", name, value] => {
                self.compiling.resources.set(Resource::from_name(name).unwrap(), value.parse().unwrap())
            }
            ["separate", "buffers"] => options.separate_feedback = true,
            ["separable"] => options.separable = true,
            ["attribute", name, location] => options.attribute_locations.push((name.into(), location.parse().unwrap())),
            ["output", name, location, index] => {
                options.fragment_outputs.push((name.into(), location.parse().unwrap(), index.parse().unwrap()))
            }
            ["capture", ref names @ ..] => options.transform_feedback.extend(names.iter().map(|&name| name.into())),
            _ => panic!("unknown option: {option}"),
        }
    }

    fn target(&self) -> Target {
        if self.is_vulkan || self.compiling.from_opengl.is_some() { Target::Vulkan1_1 } else { Target::OpenGl }
    }

    fn compiler_for(&self, target: Target) -> Compiler {
        let mut options = self.compiling.clone();
        options.target = target;
        Compiler::new(options)
    }

    pub fn compiler(&self) -> Compiler {
        self.compiler_for(self.target())
    }

    pub fn objects(&self) -> Result<Vec<ShaderObject>, Error> {
        self.shaders
            .iter()
            .map(|(name, text, target)| self.compiler_for(*target).check(&Source::new(name, text)))
            .collect()
    }

    fn link(&self) -> Result<Program, Error> {
        self.compiler().link(self.objects()?, &self.options)
    }
}

pub fn listings(case: &Case) -> Vec<Listing> {
    let mut listings = Vec::<Listing>::new();
    for (at, line) in case.text.lines().enumerate() {
        if line.starts_with("// program: ") {
            listings.push(Listing::default());
            continue;
        }
        let listing = listings.last_mut().unwrap();
        if let Some(option) = line.strip_prefix("// option: ") {
            listing.set(option);
        } else if line.starts_with("// state:") {
            continue;
        } else if let Some(ending) = line.strip_prefix("// shader: ") {
            listing.shaders.push((format!("{}.{ending}", case.name), "\n".repeat(at + 1), listing.target()));
        } else {
            listing.shaders.last_mut().unwrap().1.extend([line, "\n"]);
        }
    }
    listings
}

/// The IR of every stage of a file's one program.
fn stages(case: &Case, finish: impl Fn(&mut Program)) -> Result<String, Error> {
    let mut program = listings(case)[0].link()?;
    finish(&mut program);
    Ok(program.shaders().iter().map(|shader| shader.to_ir_text()).collect())
}

fn errors(case: &Case) -> Vec<Message> {
    let errors = listings(case).into_iter().filter_map(|listing| listing.link().err());
    errors.flat_map(|error| messages(error.diagnostics())).collect()
}

pub fn register(suite: &mut Suite) {
    suite.messages("linker/errors", Wording::Excerpt, errors);
    suite.outputs("linker/programs", |case| stages(case, |_| {}));
    suite.outputs("linker/varyings", |case| stages(case, Program::optimize));
}
