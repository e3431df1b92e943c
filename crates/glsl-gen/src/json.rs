//! A program's inputs and expected results as JSON, for a test harness in any language.

use serde_json::{Value, json};

use crate::layout::Cell;
use crate::number::Number;
use crate::program::{Buffer, Member};
use crate::{Outcome, Program};

const VERSION: u32 = 1;

impl Program {
    /// Its buffers and specialization constants, with the results in `expected`, as `docs/testing.md` describes.
    /// A graphics stage's inputs and outputs, the image and the addresses of buffers are left out.
    pub fn to_json(&self, expected: &Outcome) -> String {
        let specializations = self.specializations().map(|(id, bits)| json!({ "constant_id": id, "bits": bits }));
        let written = self.buffers.iter().filter(|buffer| !buffer.is_uniform);
        let members = written.flat_map(|buffer| buffer.members.iter().map(move |member| (buffer.binding, member)));
        let results =
            members.zip(&expected.outputs).map(|((binding, member), output)| result(binding, member, &output.numbers));
        let document = json!({
            "version": VERSION,
            "floats": self.profile.floats.name(),
            "specializations": Vec::from_iter(specializations),
            "buffers": Vec::from_iter(self.buffers.iter().map(buffer)),
            "expected": Vec::from_iter(results),
        });
        format!("{document:#}\n")
    }
}

fn buffer(buffer: &Buffer) -> Value {
    let words = buffer.bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
    json!({
        "binding": buffer.binding,
        "kind": if buffer.is_uniform { "uniform" } else { "storage" },
        "words": Vec::from_iter(words),
    })
}

fn result(binding: u32, member: &Member, numbers: &[Option<Number>]) -> Value {
    let component = |(&(scalar, offset), number): (&Cell, &Number)| json!({ "offset": offset, "type": scalar.spelling().0, "bits": format!("{:#x}", number.bits) });
    json!({
        "name": member.name,
        "binding": binding,
        "absolute_tolerance": member.tolerance.absolute,
        "relative_tolerance": member.tolerance.relative,
        "components": Vec::from_iter(member.cells.iter().zip(numbers).filter_map(|(cell, number)| Some(component((cell, number.as_ref()?))))),
    })
}
