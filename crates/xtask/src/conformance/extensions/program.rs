//! The format of a `.program` file: shaders, their inputs and their right results. docs/testing.md describes it.

use anyhow::{Context, Result, bail, ensure};
use ash::vk::ShaderStageFlags as Flags;

use super::words::Word;
use crate::lavapipe::Table;

#[derive(Clone, Copy)]
pub struct Stage {
    /// Its file ending, which is also the name of its sections.
    pub ending: &'static str,
    pub flag: Flags,
    /// Where a ray stage's shaders are bound.
    pub table: Option<Table>,
}

const STAGES: [Stage; 10] = [
    Stage { ending: "comp", flag: Flags::COMPUTE, table: None },
    Stage { ending: "task", flag: Flags::TASK_EXT, table: None },
    Stage { ending: "mesh", flag: Flags::MESH_EXT, table: None },
    Stage { ending: "frag", flag: Flags::FRAGMENT, table: None },
    Stage { ending: "rgen", flag: Flags::RAYGEN_KHR, table: Some(Table::Generation) },
    Stage { ending: "rint", flag: Flags::INTERSECTION_KHR, table: Some(Table::Hit) },
    Stage { ending: "rahit", flag: Flags::ANY_HIT_KHR, table: Some(Table::Hit) },
    Stage { ending: "rchit", flag: Flags::CLOSEST_HIT_KHR, table: Some(Table::Hit) },
    Stage { ending: "rmiss", flag: Flags::MISS_KHR, table: Some(Table::Miss) },
    Stage { ending: "rcall", flag: Flags::CALLABLE_KHR, table: Some(Table::Callable) },
];

pub struct Shader {
    pub stage: Stage,
    /// The index of its record in its stage's table.
    pub record: u32,
    /// The file's head and the shader's section, each line where the file has it.
    pub text: String,
}

impl Shader {
    pub fn file_name(&self) -> String {
        format!("{}.{}", self.record, self.stage.ending)
    }
}

#[derive(Default)]
pub struct Program {
    pub shaders: Vec<Shader>,
    pub has_scene: bool,
    pub has_image: bool,
    /// How many rays to launch.
    pub rays: Option<u32>,
    pub specializations: Vec<(u32, u32)>,
    pub input: Vec<Word>,
    pub results: Vec<Word>,
    pub pixels: Vec<Word>,
}

impl Program {
    pub fn parse(text: &str) -> Result<Self> {
        let lines: Vec<_> = (1..).zip(text.lines()).collect();
        let mut sections = lines.chunk_by(|_, &(_, next)| header(next).is_none());
        let head = sections.next().context("the file is empty")?;
        let mut program = Self::default();
        for section in sections {
            let ((number, first), body) = (section[0], &section[1..]);
            let name = header(first).expect("a header ended the section before");
            program.add_section(name, head, body).with_context(|| format!("in {first} at line {number}"))?;
        }
        ensure!(!program.shaders.is_empty(), "there is no shader");
        ensure!(!program.results.is_empty() || !program.pixels.is_empty(), "there are no [results] and no [pixels]");
        Ok(program)
    }

    pub fn has_stage(&self, flag: Flags) -> bool {
        self.shaders.iter().any(|shader| shader.stage.flag == flag)
    }

    fn add_section(&mut self, name: &str, head: &[Line], body: &[Line]) -> Result<()> {
        match name {
            "setup" => body.iter().try_for_each(|&(_, line)| self.set_up(&fields(line)))?,
            "input" => self.input.extend(words(body)?),
            "results" => self.results.extend(words(body)?),
            "pixels" => self.pixels.extend(words(body)?),
            _ => {
                let (ending, record) = name.split_once(' ').unwrap_or((name, "0"));
                let stage = *STAGES.iter().find(|stage| stage.ending == ending).context("there is no such section")?;
                self.shaders.push(Shader { stage, record: record.parse()?, text: in_place(head.iter().chain(body)) });
            }
        }
        Ok(())
    }

    fn set_up(&mut self, fields: &[&str]) -> Result<()> {
        match fields {
            [] => {}
            ["scene"] => self.has_scene = true,
            ["image"] => self.has_image = true,
            ["rays", count] => self.rays = Some(count.parse()?),
            ["constant", id, value] => self.specializations.push((id.parse()?, value.parse()?)),
            _ => bail!("there is no setting `{}`", fields.join(" ")),
        }
        Ok(())
    }
}

/// A line's number, from 1, and its text.
type Line<'a> = (usize, &'a str);

/// The name in a line such as `[rchit 1]`. Two brackets start an attribute of GLSL.
fn header(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']').filter(|name| !name.starts_with('['))
}

/// What stands before a line's comment, split at spaces.
fn fields(line: &str) -> Vec<&str> {
    line.split_whitespace().take_while(|field| !field.starts_with("//")).collect()
}

fn words(lines: &[Line]) -> Result<Vec<Word>> {
    let numbers = lines.iter().flat_map(|&(number, line)| fields(line).into_iter().map(move |field| (number, field)));
    numbers.map(|(line, field)| Word::parse(field, line)).collect()
}

/// Joins lines, with empty ones for those that are left out, so that a compiler's messages have the file's numbers.
fn in_place<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> String {
    let mut texts = Vec::new();
    for &(number, line) in lines {
        texts.resize(number - 1, "");
        texts.push(line);
    }
    texts.join("\n") + "\n"
}
