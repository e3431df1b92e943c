//! What a program runs with: its resources, its scene and its shader records.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use ash::vk;

use super::program::Program;
use super::words::compare;
use crate::lavapipe::{
    Buffer, Components, Draw, Image, Instance, Job, Primitives, Record, Results, Scene, Table, Trace, Work,
};

const INPUT: u32 = 0;
const RESULTS: u32 = 1;
const SCENE: Scene = Scene { binding: 2, instances: &INSTANCES };
const IMAGE: Image = Image { binding: 3, format: vk::Format::R64_UINT, width: 4 };

/// The picture's width and height.
const PICTURE: u32 = 4;
/// Words after the stated results, in which a stray store shows.
const SPARE_WORDS: usize = 64;

const fn triangle_at(z: f32) -> [[f32; 3]; 3] {
    [[0.0, 0.0, z], [1.0, 0.0, z], [0.0, 1.0, z]]
}

const TRIANGLE: Primitives = Primitives::Triangles(&[triangle_at(0.0)]);
const PANES: Primitives = Primitives::Triangles(&[triangle_at(0.0), triangle_at(1.0), triangle_at(2.0)]);
const BOXES: Primitives = Primitives::Boxes(&[[[0.0, 0.0, 0.0], [1.0, 1.0, 1.0]], [[0.0, 0.0, 2.0], [1.0, 1.0, 3.0]]]);

/// They stand side by side, so a ray along z from (2 * i + 0.25, 0.5, 0) meets only instance i.
const INSTANCES: [Instance; 4] = [
    Instance { is_opaque: true, ..instance(0, TRIANGLE, 2.0) },
    instance(1, PANES, 1.0),
    instance(2, BOXES, 1.0),
    Instance { is_opaque: true, scale: 2.0, ..instance(3, TRIANGLE, 4.0) },
];

const fn instance(index: u32, primitives: Primitives, z: f32) -> Instance {
    Instance {
        primitives,
        is_opaque: false,
        scale: 1.0,
        translation: [2.0 * index as f32, 0.0, z],
        custom_index: 10 + index,
        mask: 1 << index,
        record: index,
    }
}

/// `modules` are those of the program's shaders, in order.
pub fn job<'a>(program: &Program, modules: &'a [Vec<u32>]) -> Result<Job<'a>> {
    let work = if program.has_stage(vk::ShaderStageFlags::RAYGEN_KHR) {
        Work::Trace(Trace { width: program.rays.context("[setup] lacks `rays COUNT`")?, records: records(program)? })
    } else if program.has_stage(vk::ShaderStageFlags::MESH_EXT) {
        Work::DrawMeshes(Draw { attachments: vec![Components::Uint], ..Draw::triangle(PICTURE) })
    } else {
        Work::Dispatch
    };
    let input = program.input.iter().flat_map(|word| word.bits.to_le_bytes()).collect();
    let results = vec![0; size_of::<u32>() * (program.results.len() + SPARE_WORDS)];
    let buffer = |(binding, bytes)| Buffer { binding, bytes, ..Buffer::default() };
    Ok(Job {
        stages: program.shaders.iter().zip(modules).map(|(shader, module)| (shader.stage.flag, &module[..])).collect(),
        buffers: [(INPUT, input), (RESULTS, results)].map(buffer).into(),
        images: program.has_image.then_some(IMAGE).into_iter().collect(),
        scene: program.has_scene.then_some(SCENE),
        specializations: program.specializations.clone(),
        work,
        ..Job::default()
    })
}

fn records(program: &Program) -> Result<Vec<Record>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (index, shader) in program.shaders.iter().enumerate() {
        let table = shader.stage.table.with_context(|| format!("[{}] is no ray stage", shader.stage.ending))?;
        groups.entry((table, shader.record)).or_default().push(index);
    }
    for &(table, index) in groups.keys() {
        ensure!(index == 0 || groups.contains_key(&(table, index - 1)), "a table has a gap before record {index}");
    }
    let first_data = |table| match table {
        Table::Generation => 100,
        Table::Miss => 200,
        Table::Hit => 300,
        Table::Callable => 400,
    };
    let record = |((table, index), shaders)| Record { table, shaders, data: first_data(table) + index };
    Ok(groups.into_iter().map(record).collect())
}

/// Compares what the program's job left with what its file states.
pub fn check(program: &Program, results: &Results) -> Result<()> {
    let words: Vec<_> =
        results.buffers[RESULTS as usize].as_chunks().0.iter().map(|&b| u32::from_le_bytes(b)).collect();
    let (stated, spare) = words.split_at(program.results.len());
    compare(stated, &program.results).context("in [results]")?;
    ensure!(spare.iter().all(|&word| word == 0), "after the stated results, the buffer holds {spare:?}");
    compare(results.attachments.concat().as_flattened(), &program.pixels).context("in [pixels]")
}
