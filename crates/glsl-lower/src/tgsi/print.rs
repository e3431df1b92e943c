//! Spells instructions.

use std::fmt::{self, Write};

use glsl_ir::{Dimension, ImageClass, ImageFormat, ImageType};

use super::opcode::Opcode;
use super::program::{File, Instruction, Program, Register, Source, Target, VERTEX_ADDRESS};

const LANE_NAMES: [char; 4] = ['x', 'y', 'z', 'w'];

/// Nesting past this is not indented further, so that the text stays linear in the program.
const MAX_INDENT: usize = 16;

/// The first temporary of each array. The arrays follow the other temporaries.
pub(super) fn array_starts(program: &Program) -> Vec<u32> {
    program
        .arrays
        .iter()
        .scan(program.temporaries, |next, length| Some(std::mem::replace(next, *next + length)))
        .collect()
}

pub(super) fn write_instructions(text: &mut String, program: &Program) -> fmt::Result {
    let mut printer = Printer { text, array_starts: array_starts(program) };
    let mut depth = 0;
    for (at, (instruction, label)) in program.instructions.iter().zip(labels(&program.instructions)).enumerate() {
        depth -= usize::from(matches!(instruction.opcode, Opcode::Else | Opcode::Endif | Opcode::Endloop));
        printer.text.push_str(&"  "[usize::from(at >= 10) + usize::from(at >= 100)..]);
        printer.number(at as u32);
        printer.text.push_str(": ");
        (0..depth.min(MAX_INDENT)).for_each(|_| printer.text.push_str("  "));
        printer.instruction(instruction)?;
        if let Some(label) = label {
            write!(printer.text, " :{label}")?;
        }
        printer.text.push('\n');
        depth += usize::from(matches!(instruction.opcode, Opcode::Uif | Opcode::Else | Opcode::Bgnloop));
    }
    Ok(())
}

/// The target of each branch: the `ELSE` or `ENDIF` that ends its arm, or the other end of its loop.
fn labels(instructions: &[Instruction]) -> Vec<Option<u32>> {
    let mut labels = vec![None; instructions.len()];
    let mut open: Vec<usize> = Vec::new();
    for (at, instruction) in instructions.iter().enumerate() {
        if let Some(start) =
            open.pop_if(|_| matches!(instruction.opcode, Opcode::Else | Opcode::Endif | Opcode::Endloop))
        {
            labels[start] = Some(at as u32);
            labels[at] = (instruction.opcode == Opcode::Endloop).then_some(start as u32);
        }
        if matches!(instruction.opcode, Opcode::Uif | Opcode::Else | Opcode::Bgnloop) {
            open.push(at);
        }
    }
    labels
}

struct Printer<'t> {
    text: &'t mut String,
    array_starts: Vec<u32>,
}

impl Printer<'_> {
    /// Several times cheaper than `write!`, and most of a program is small numbers.
    fn number(&mut self, value: u32) {
        if value >= 10 {
            self.number(value / 10);
        }
        self.text.push(char::from(b'0' + (value % 10) as u8));
    }

    #[inline(always)]
    fn push_if(&mut self, is_present: bool, text: &str) {
        if is_present {
            self.text.push_str(text);
        }
    }

    fn instruction(&mut self, instruction: &Instruction) -> fmt::Result {
        self.text.push_str(instruction.opcode.name());
        self.push_if(instruction.saturate, "_SAT");
        self.push_if(instruction.precise, "_PRECISE");
        let mut separator = " ";
        if instruction.destination.file != File::Nothing {
            self.text.push_str(std::mem::replace(&mut separator, ", "));
            self.register(&instruction.destination);
            if instruction.mask.count() < 4 {
                self.text.push('.');
                self.text.extend(instruction.mask.lanes().map(|lane| LANE_NAMES[usize::from(lane)]));
            }
        }
        let offsets = usize::from(instruction.target.is_some_and(|target| target.has_offset));
        let (sources, offsets) = instruction.sources.split_at(instruction.sources.len() - offsets);
        for source in sources {
            self.text.push_str(std::mem::replace(&mut separator, ", "));
            self.source(source);
        }
        self.push_if(instruction.coherent, ", COHERENT");
        if let Some(target) = instruction.target {
            write!(self.text, ", {target}")?;
        }
        for offset in offsets {
            self.text.push_str(", ");
            self.register(&offset.register);
            self.swizzle(&offset.lanes[..3]);
        }
        Ok(())
    }

    fn source(&mut self, source: &Source) {
        self.push_if(source.modifiers.negate, "-");
        self.push_if(source.modifiers.absolute, "|");
        self.register(&source.register);
        if source.lanes != [0, 1, 2, 3] {
            self.swizzle(&source.lanes);
        }
        self.push_if(source.modifiers.absolute, "|");
    }

    fn swizzle(&mut self, lanes: &[u32]) {
        self.text.push('.');
        lanes.iter().for_each(|&lane| self.text.push(LANE_NAMES[lane as usize]));
    }

    fn register(&mut self, register: &Register) {
        self.text.push_str(register.file.name());
        let address = register.address.map(|_| register.file.address_register());
        match (register.file, register.dimension) {
            (File::Array, Some(array)) => {
                self.index(address, self.array_starts[array as usize] + register.index);
                if address.is_some() {
                    self.text.push('(');
                    self.number(array + 1);
                    self.text.push(')');
                }
            }
            (_, Some(dimension)) => {
                self.index(register.vertex_address.map(|_| VERTEX_ADDRESS), dimension);
                self.index(address, register.index);
            }
            (_, None) => self.index(address, register.index),
        }
    }

    fn index(&mut self, address: Option<u32>, offset: u32) {
        self.text.push('[');
        if let Some(address) = address {
            self.text.push_str("ADDR[");
            self.number(address);
            self.text.push_str(if offset == 0 { "].x" } else { "].x+" });
        }
        if address.is_none() || offset != 0 {
            self.number(offset);
        }
        self.text.push(']');
    }
}

/// The texture target, and after it an image's format.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ImageType { class, dimension, arrayed, multisampled, shadow, .. } = self.image;
        f.write_str(if shadow { "SHADOW" } else { "" })?;
        f.write_str(match (dimension, arrayed) {
            (Dimension::D1, false) => "1D",
            (Dimension::D1, true) => "1D_ARRAY",
            (Dimension::D2 | Dimension::External | Dimension::ExternalYuv, false) => "2D",
            (Dimension::D2 | Dimension::External | Dimension::ExternalYuv, true) => "2D_ARRAY",
            (Dimension::D3, _) => "3D",
            (Dimension::Cube, false) => "CUBE",
            (Dimension::Cube, true) => "CUBEARRAY",
            (Dimension::Rect, _) => "RECT",
            (Dimension::Buffer, _) => "BUFFER",
        })?;
        f.write_str(if multisampled { "_MSAA" } else { "" })?;
        if class == ImageClass::Storage {
            f.write_str(", PIPE_FORMAT_")?;
            write_format(f, self.format)?;
        }
        Ok(())
    }
}

/// Gallium spells out what GLSL's name abbreviates: `rg16f` is `R16G16_FLOAT`.
fn write_format(f: &mut fmt::Formatter<'_>, format: Option<ImageFormat>) -> fmt::Result {
    let name = match format {
        None => return f.write_str("NONE"),
        Some(ImageFormat::R11fG11fB10f) => return f.write_str("R11G11B10_FLOAT"),
        Some(ImageFormat::Rgb10A2) => return f.write_str("R10G10B10A2_UNORM"),
        Some(ImageFormat::Rgb10A2ui) => return f.write_str("R10G10B10A2_UINT"),
        Some(format) => format.name(),
    };
    let sized = name.trim_start_matches(char::is_alphabetic);
    let ending = sized.trim_start_matches(char::is_numeric);
    let (channels, bits) = (&name[..name.len() - sized.len()], &sized[..sized.len() - ending.len()]);
    channels.chars().try_for_each(|channel| write!(f, "{}{bits}", channel.to_ascii_uppercase()))?;
    f.write_str(match ending {
        "f" => "_FLOAT",
        "i" => "_SINT",
        "ui" => "_UINT",
        "_snorm" => "_SNORM",
        _ => "_UNORM",
    })
}
