//! The commands of a `[test]` section, as piglit's `shader_runner` understands them, and a few more for the state that
//! it cannot set.

use anyhow::{Context as _, Result, ensure};
use ash::vk::{self, PrimitiveTopology as Topology};
use glsl_opt::reflect::{ALPHA_REFERENCE, POINT_SIZE};
use glsl_opt::{BlendEquation, Comparison, PointSize};

use super::attributes::POSITION;
use super::descriptors::BufferTarget;
use super::framebuffer::Framebuffer;
use super::images::{Image, TextureObject, comparison};
use super::matrices::{frustum, ortho};
use super::{Context, Draw};
use crate::shader_test::texture::{Format, Texture};
use crate::shader_test::values::{Scalar, Shape, floats, number, unsupported, words};
use crate::shader_test::vertices::{VertexArray, corners};

fn topology(mode: &str) -> Result<Topology> {
    Ok(match mode {
        "GL_POINTS" => Topology::POINT_LIST,
        "GL_LINES" => Topology::LINE_LIST,
        "GL_LINE_STRIP" => Topology::LINE_STRIP,
        "GL_TRIANGLES" => Topology::TRIANGLE_LIST,
        "GL_TRIANGLE_STRIP" => Topology::TRIANGLE_STRIP,
        "GL_TRIANGLE_FAN" => Topology::TRIANGLE_FAN,
        "GL_LINES_ADJACENCY" => Topology::LINE_LIST_WITH_ADJACENCY,
        "GL_LINE_STRIP_ADJACENCY" => Topology::LINE_STRIP_WITH_ADJACENCY,
        "GL_TRIANGLES_ADJACENCY" => Topology::TRIANGLE_LIST_WITH_ADJACENCY,
        "GL_TRIANGLE_STRIP_ADJACENCY" => Topology::TRIANGLE_STRIP_WITH_ADJACENCY,
        "GL_PATCHES" => Topology::PATCH_LIST,
        _ => return unsupported(format!("{mode}, which Vulkan lacks")),
    })
}

fn unknown(command: &[&str]) -> Result<()> {
    let name: Vec<_> =
        command.iter().copied().take(2).take_while(|word| word.starts_with(char::is_alphabetic)).collect();
    unsupported(format!("the command `{}`", name.join(" ")))
}

impl Context<'_> {
    pub(super) fn execute(&mut self, line: &str) -> Result<()> {
        let command = &words(line)[..];
        match *command {
            ["draw" | "xfb", ..] => self.draw_command(command)?,
            ["ssbo" | "atomic", ..] | ["probe", "ssbo" | "atomic", ..] => self.buffer_command(command)?,
            ["texture" | "texparameter" | "image" | "fb", ..] => self.image_command(command)?,
            ["probe" | "relative", _, ..] => self.framebuffer.read(&mut self.run, 0)?.probe(command, self.tolerance)?,
            ["tolerance", ref rest @ ..] => self.tolerance = floats(rest)?,

            ["clear", "color", ref color @ ..] => self.clear_color = Some(floats(color)?),
            ["clear", "depth", depth] => self.clear_depth = Some(number(depth)?),
            ["clear", ..] => self.framebuffer.clear(&self.run, self.clear_color, self.clear_depth),

            ["uniform", ty, name, ref value @ ..] => {
                self.uniforms.set(name, self.block_index, Shape::named(ty)?.encode(value)?);
            }
            ["subuniform", shader, name, function] => {
                let (selector, index) = self.program.subroutine(shader, name, function)?;
                self.uniforms.set(&selector, 0, index.to_le_bytes().into());
            }
            ["ubo", "array", "index", index] => self.block_index = number(index)?,
            ["ortho"] => {
                let [width, height] = self.framebuffer.size().map(|length| length as f32);
                self.uniforms.set_projection(ortho([0.0, width, 0.0, height]));
            }
            ["ortho", ref sides @ ..] => self.uniforms.set_projection(ortho(floats(sides)?)),
            ["frustum", ref sides @ ..] => self.uniforms.set_projection(frustum(floats(sides)?)),
            ["light", index, parameter, "float", ref value @ ..] => {
                let name = format!("gl_LightSource[{index}].{}", parameter.trim_start_matches("GL_").to_lowercase());
                self.uniforms.set_floats(&name, &floats::<4>(value)?);
            }
            ["color", ref value @ ..] => self.constants.push(VertexArray::floats::<4>("gl_Color", &[floats(value)?])),

            ["patch", "parameter", "vertices", count] => self.fixed.patch_vertices = number(count)?,
            ["provoking", "vertex", "first"] => self.fixed.provoking_vertex = vk::ProvokingVertexModeEXT::FIRST_VERTEX,
            ["polygon", "mode", "GL_FRONT_AND_BACK", "GL_LINE"] => self.fixed.polygon_mode = vk::PolygonMode::LINE,
            ["polygon", "mode", "GL_FRONT_AND_BACK", "GL_POINT"] => self.fixed.polygon_mode = vk::PolygonMode::POINT,
            [switch @ ("enable" | "disable"), "GL_DEPTH_TEST"] => self.fixed.tests_depth = switch == "enable",
            ["depthfunc", name] => self.fixed.depth_comparison = comparison(name)?,

            // The program has linked, and there is a barrier after every draw.
            ["link", "success"] | ["memory" | "blend" | "fbfetch", "barrier", ..] | ["hint", ..] => {}
            _ => self.variant_command(command)?,
        }
        Ok(())
    }

    /// The state that Vulkan lacks, and that the shaders make up for.
    fn variant_command(&mut self, command: &[&str]) -> Result<()> {
        let (state, uniforms) = (&mut self.state, &mut self.uniforms);
        let is_on = command.first() == Some(&"enable") || command.last() == Some(&"on");
        match *command {
            ["alpha", "test", function, reference] => {
                state.alpha_test = Comparison::ALL[comparison(function)?.as_raw() as usize];
                uniforms.set_floats(ALPHA_REFERENCE, &[number(reference)?]);
            }
            ["blend", "equation", name] => {
                let equation = BlendEquation::from_name(&name.trim_start_matches("GL_").to_lowercase());
                state.blend_equation = Some(equation.context("there is no such equation")?);
            }
            ["clamp", "GL_CLAMP_FRAGMENT_COLOR", _] => state.clamp_fragment_color = is_on,
            ["clamp", "GL_CLAMP_VERTEX_COLOR", _] => state.clamp_vertex_color = is_on,
            ["clip", "plane", index, ref plane @ ..] => uniforms.set_clip_plane(number(index)?, floats(plane)?),
            ["enable" | "disable", name] if let Some(index) = name.strip_prefix("GL_CLIP_PLANE") => {
                let bit = 1 << number::<u8>(index)?;
                state.clip_planes = if is_on { state.clip_planes | bit } else { state.clip_planes & !bit };
            }
            ["enable" | "disable", "GL_PROGRAM_POINT_SIZE"] => {
                state.point_size = if is_on { PointSize::Default } else { PointSize::Fixed };
            }
            ["enable" | "disable", "GL_VERTEX_PROGRAM_TWO_SIDE"] => state.two_sided_color = is_on,
            ["point", "size", size] => uniforms.set_floats(POINT_SIZE, &[number(size)?]),
            ["shade", "model", model] => state.flat_color = model == "flat",
            ["sprite", "coordinates", unit] => state.sprite_coordinates |= 1 << number::<u8>(unit)?,
            ["sprite", "origin", origin] => state.sprite_origin_lower_left = origin == "GL_LOWER_LEFT",
            _ => unknown(command)?,
        }
        Ok(())
    }

    fn draw_command(&mut self, command: &[&str]) -> Result<()> {
        let (mode, first, count, instances) = match *command {
            ["draw", "rect", ref rest @ ..] => return self.draw_rectangle(rest, 1),
            ["draw", "instanced", "rect", ref rest @ ..] => {
                let at = rest.iter().take_while(|word| ["ortho", "patch"].contains(word)).count();
                return self.draw_rectangle(&[&rest[..at], &rest[at + 1..]].concat(), number(rest[at])?);
            }
            ["xfb", "buffer", "object", index, size] => {
                return self.create_buffer(BufferTarget::Feedback, index, number(size)?);
            }
            ["draw", "arrays", "instanced", mode, first, count, instances] => (mode, first, count, instances),
            ["draw", "arrays", mode, first, count] | ["xfb", "draw", "arrays", mode, first, count] => {
                (mode, first, count, "1")
            }
            _ => return unknown(command),
        };
        let first = number(first)?;
        self.draw(&Draw {
            topology: topology(mode)?,
            patch_vertices: self.fixed.patch_vertices,
            arrays: &self.arrays.clone(),
            vertices: first..first + number::<u32>(count)?,
            instances: number(instances)?,
            captures: command[0] == "xfb",
        })
    }

    /// Takes the words after `rect`.
    fn draw_rectangle(&mut self, words: &[&str], instances: u32) -> Result<()> {
        let (switches, numbers) =
            words.split_at(words.iter().take_while(|it| it.starts_with(char::is_alphabetic)).count());
        let mut rectangle = floats(numbers)?;
        if switches.contains(&"ortho") {
            let [x, y, w, h] = rectangle;
            let [width, height] = self.default_framebuffer.size().map(|length| length as f32);
            rectangle = [2.0 * (x / width) - 1.0, 2.0 * (y / height) - 1.0, 2.0 * (w / width), 2.0 * (h / height)];
        }
        let mut arrays = vec![VertexArray::floats(POSITION, &corners(rectangle))];
        if switches.contains(&"tex") {
            let coordinates = corners(floats(&numbers[4..])?);
            arrays.extend(["gl_MultiTexCoord0", "piglit_texcoord"].map(|name| VertexArray::floats(name, &coordinates)));
        }
        arrays.extend(self.arrays.iter().cloned());
        let topology = if switches.contains(&"patch") { Topology::PATCH_LIST } else { Topology::TRIANGLE_STRIP };
        self.draw(&Draw { topology, patch_vertices: 4, arrays: &arrays, vertices: 0..4, instances, captures: false })
    }

    fn image_command(&mut self, command: &[&str]) -> Result<()> {
        let (run, bindings) = (&mut self.run, &mut self.bindings);
        match *command {
            ["texture", ref description @ ..] => {
                let (unit, texture) = Texture::parse(description)?;
                bindings.textures.insert(unit, TextureObject::new(run, &texture)?);
                bindings.active_texture = unit;
            }
            ["texparameter", _, ref parameter @ ..] => bindings.texture(bindings.active_texture)?.set(parameter)?,
            ["image", "texture", unit, format] => {
                let image = bindings.texture(number(unit)?)?.image;
                if image.format != Format::named(format)? {
                    return unsupported("an image in another format than its texture's");
                }
                bindings.images.insert(number(unit)?, image);
            }
            ["fb", "tex", "2d", ref units @ ..] => {
                let colors = units.iter().map(|unit| Ok(bindings.texture(number(unit)?)?.image));
                self.framebuffer = Framebuffer::new(run, colors.collect::<Result<_>>()?, 1)?;
            }
            ["fb", "ms", format, width, height, samples] => {
                let (size, samples) = ([number(width)?, number(height)?], number(samples)?);
                if samples != 4 {
                    return unsupported("a count of samples that lavapipe lacks");
                }
                let color = Image::attachment(run, Format::named(format)?, size, samples)?;
                self.framebuffer = Framebuffer::new(run, vec![color], samples)?;
            }
            ["fb", "winsys"] => self.framebuffer = self.default_framebuffer.clone(),
            _ => unknown(command)?,
        }
        Ok(())
    }

    fn buffer_command(&mut self, command: &[&str]) -> Result<()> {
        use BufferTarget::{Counters, Storage};
        let counters = |count| Ok::<usize, anyhow::Error>(number::<usize>(count)? * Scalar::Uint.size());
        match *command {
            ["ssbo", index, size] => self.create_buffer(Storage, index, number(size)?),
            ["atomic", "counters", count] => self.create_buffer(Counters, "0", counters(count)?),
            ["atomic", "counter", "buffer", index, count] => self.create_buffer(Counters, index, counters(count)?),
            ["ssbo", index, "subdata", ty, offset, value] => {
                let (buffer, value) =
                    (self.bindings.buffer(Storage, number(index)?)?, Shape::named(ty)?.encode(&[value])?);
                unsafe { buffer.write(number(offset)?, &value) };
                Ok(())
            }
            ["atomic", "counter", index, counter, value] => {
                let buffer = self.bindings.buffer(Counters, number(index)?)?;
                unsafe { buffer.write(counters(counter)?, &Scalar::Uint.encode(value)?) };
                Ok(())
            }
            ["probe", "ssbo", "uint", index, offset, "==", value] => {
                self.expect(Storage, index, number(offset)?, value)
            }
            ["probe", "atomic", "counter", counter, "==", value] => {
                self.expect(Counters, "0", counters(counter)?, value)
            }
            _ => unknown(command),
        }
    }

    fn create_buffer(&mut self, target: BufferTarget, index: &str, size: usize) -> Result<()> {
        let usage = vk::BufferUsageFlags::STORAGE_BUFFER | vk::BufferUsageFlags::TRANSFORM_FEEDBACK_BUFFER_EXT;
        self.bindings.buffers.insert((target, number(index)?), self.run.buffer_for(usage, &vec![0; size])?);
        Ok(())
    }

    /// Probes a `uint` in a buffer.
    fn expect(&self, target: BufferTarget, index: &str, offset: usize, value: &str) -> Result<()> {
        let bytes = unsafe { self.bindings.buffer(target, number(index)?)?.read() };
        let found = &bytes[offset..][..Scalar::Uint.size()];
        ensure!(found == Scalar::Uint.encode(value)?, "the buffer holds the bytes {found:?}");
        Ok(())
    }
}
