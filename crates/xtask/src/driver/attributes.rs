//! Feeds each input of the vertex shader, at the location that the reflection gives it.

use std::collections::BTreeMap;

use anyhow::Result;
use ash::vk;
use glsl_opt::reflect::InterfaceVariable;

use super::pipeline::Attribute;
use crate::shader_test::values::{Scalar, Shape, split_index, unsupported};
use crate::shader_test::vertices::VertexArray;

/// The name of an array that goes to location 0, whatever the shader calls that.
pub const POSITION: &str = "0";

fn format(shape: Shape) -> Result<vk::Format> {
    let of_one_component = match shape.scalar {
        Scalar::Float => vk::Format::R32_SFLOAT,
        Scalar::Int => vk::Format::R32_SINT,
        Scalar::Uint | Scalar::Bool => vk::Format::R32_UINT,
        Scalar::Double | Scalar::Int64 | Scalar::Uint64 => {
            return unsupported("vertex formats of 64 bits, which lavapipe lacks");
        }
    };
    // The formats of each count of components are three in a row.
    Ok(vk::Format::from_raw(of_one_component.as_raw() + 3 * (shape.rows as i32 - 1)))
}

/// What an input is while it has no array.
fn current_value(name: &str) -> [&'static str; 4] {
    match name {
        "gl_Color" => ["1", "1", "1", "1"],
        "gl_Normal" => ["0", "0", "1", "1"],
        _ => ["0", "0", "0", "1"],
    }
}

/// Each attribute with its bytes. Those in `constants` are the same for every vertex.
pub fn feed(
    inputs: &[InterfaceVariable],
    arrays: &[VertexArray],
    constants: &[VertexArray],
) -> Result<Vec<(Attribute, Vec<u8>)>> {
    // Inputs may share a location, in different components.
    let (mut given, mut others) = (BTreeMap::new(), BTreeMap::new());
    for input in inputs {
        let Some(first) = input.location else { continue };
        let declared = Shape::named(&input.ty)?;
        let columns = declared.columns as u32;
        for slot in 0..input.array_length.unwrap_or(1) * columns {
            let location = first + slot;
            let fits = |array: &&VertexArray| {
                let (name, index) = split_index(&array.name);
                let is_named = name == input.name && index * columns + array.column == slot;
                is_named || array.name == POSITION && location == 0
            };
            let (feeds, shape, stride, bytes) = match (arrays.iter().find(fits), constants.iter().rfind(fits)) {
                (Some(array), _) => (&mut given, array.shape, 4 * array.shape.rows, array.bytes.clone()),
                (None, Some(constant)) => (&mut given, constant.shape, 0, constant.bytes.clone()),
                (None, None) => {
                    let shape = Shape { columns: 1, rows: 4, ..declared };
                    (&mut others, shape, 0, shape.encode(&current_value(&input.name))?)
                }
            };
            feeds.insert(location, (Attribute { location, format: format(shape)?, stride: stride as u32 }, bytes));
        }
    }
    others.append(&mut given);
    Ok(others.into_values().collect())
}
