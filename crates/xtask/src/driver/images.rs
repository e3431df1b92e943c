//! Textures and attachments as Vulkan images, and OpenGL's texture parameters as samplers and views.

use anyhow::{Context, Result};
use ash::{Device, vk};

use crate::lavapipe::Run;
use crate::shader_test::picture::Picture;
use crate::shader_test::texture::{Color, Format, Target, Texture};
use crate::shader_test::values::{floats, number, unsupported};

/// Every image stays in this layout.
pub const LAYOUT: vk::ImageLayout = vk::ImageLayout::GENERAL;

/// In the order of `VkCompareOp`.
const COMPARISONS: [&str; 8] = ["never", "less", "equal", "lequal", "greater", "notequal", "gequal", "always"];

/// Takes `less` as well as `GL_LESS`.
pub fn comparison(name: &str) -> Result<vk::CompareOp> {
    let position = COMPARISONS.iter().position(|each| each.eq_ignore_ascii_case(name.trim_start_matches("GL_")));
    Ok(vk::CompareOp::from_raw(position.with_context(|| format!("`{name}` is no comparison"))? as i32))
}

pub fn vulkan_format(format: Format) -> vk::Format {
    match format {
        Format::Rgba8 => vk::Format::R8G8B8A8_UNORM,
        Format::Rgba32f => vk::Format::R32G32B32A32_SFLOAT,
        Format::R32f => vk::Format::R32_SFLOAT,
        Format::Depth => vk::Format::D16_UNORM,
    }
}

#[derive(Clone, Copy)]
pub struct Image {
    pub handle: vk::Image,
    pub target: Target,
    pub format: Format,
    pub extent: vk::Extent3D,
    pub range: vk::ImageSubresourceRange,
}

impl Image {
    /// An image of one level and layer, to draw into.
    pub fn attachment(run: &mut Run, format: Format, [width, height]: [u32; 2], samples: u32) -> Result<Self> {
        Self::new(run, Target::Plane, format, [width, height, 1], 1, samples)
    }

    fn new(run: &mut Run, target: Target, format: Format, size: [u32; 3], levels: u32, samples: u32) -> Result<Self> {
        use vk::ImageUsageFlags as Usage;
        let [width, height, layers] = size;
        let (aspect, usage) = match format {
            Format::Depth => (vk::ImageAspectFlags::DEPTH, Usage::DEPTH_STENCIL_ATTACHMENT),
            _ => (vk::ImageAspectFlags::COLOR, Usage::COLOR_ATTACHMENT | Usage::INPUT_ATTACHMENT | Usage::STORAGE),
        };
        let is_line = matches!(target, Target::Line | Target::LineArray);
        let extent = vk::Extent3D { width, height, depth: 1 };
        let info = vk::ImageCreateInfo::default()
            .image_type(if is_line { vk::ImageType::TYPE_1D } else { vk::ImageType::TYPE_2D })
            .format(vulkan_format(format))
            .extent(extent)
            .mip_levels(levels)
            .array_layers(layers)
            .samples(vk::SampleCountFlags::from_raw(samples))
            .usage(usage | Usage::SAMPLED | Usage::TRANSFER_SRC | Usage::TRANSFER_DST);
        let range = vk::ImageSubresourceRange::default().aspect_mask(aspect).level_count(levels).layer_count(layers);
        Ok(Self { handle: run.image_with(&info, range)?, target, format, extent, range })
    }

    pub fn upload(run: &mut Run, texture: &Texture) -> Result<Self> {
        let image = Self::new(run, texture.target, texture.format, texture.size, texture.levels.len() as u32, 1)?;
        for (level, texels) in (0..).zip(&texture.levels) {
            let buffer = run.buffer(texels)?.buffer;
            let regions = [image.whole(level)];
            unsafe { run.device.cmd_copy_buffer_to_image(run.commands, buffer, image.handle, LAYOUT, &regions) };
        }
        run.barrier(&[]);
        Ok(image)
    }

    pub fn whole(&self, level: u32) -> vk::BufferImageCopy {
        let layers = vk::ImageSubresourceLayers::default().aspect_mask(self.range.aspect_mask).mip_level(level);
        let [width, height] = [self.extent.width, self.extent.height].map(|length| (length >> level).max(1));
        vk::BufferImageCopy::default()
            .image_subresource(layers.layer_count(self.range.layer_count))
            .image_extent(vk::Extent3D { width, height, depth: 1 })
    }

    /// Its first level, in the order of memory.
    pub fn read(&self, run: &mut Run) -> Result<Picture> {
        let width = self.extent.width as usize;
        let pixels = run.buffer(&vec![0; width * self.extent.height as usize * self.format.size()])?;
        let regions = [self.whole(0)];
        unsafe { run.device.cmd_copy_image_to_buffer(run.commands, self.handle, LAYOUT, pixels.buffer, &regions) };
        run.finish()?;
        Ok(Picture { format: self.format, width, bytes: unsafe { pixels.read() } })
    }

    pub fn view(&self, run: &mut Run) -> Result<vk::ImageView> {
        self.view_with(run, self.range, vk::ComponentMapping::default())
    }

    fn view_with(
        &self,
        run: &mut Run,
        range: vk::ImageSubresourceRange,
        swizzle: vk::ComponentMapping,
    ) -> Result<vk::ImageView> {
        let view_type = match self.target {
            Target::Line => vk::ImageViewType::TYPE_1D,
            Target::Plane | Target::Rectangle => vk::ImageViewType::TYPE_2D,
            Target::LineArray => vk::ImageViewType::TYPE_1D_ARRAY,
            Target::PlaneArray => vk::ImageViewType::TYPE_2D_ARRAY,
        };
        let info = vk::ImageViewCreateInfo::default()
            .image(self.handle)
            .view_type(view_type)
            .format(vulkan_format(self.format))
            .components(swizzle)
            .subresource_range(range);
        Ok(run.own(unsafe { run.device.create_image_view(&info, None) }?, Device::destroy_image_view))
    }
}

/// A texture with its parameters.
pub struct TextureObject {
    pub image: Image,
    sampler: vk::SamplerCreateInfo<'static>,
    border: Color,
    swizzle: vk::ComponentMapping,
    base_level: u32,
    max_level: u32,
}

impl TextureObject {
    pub fn new(run: &mut Run, texture: &Texture) -> Result<Self> {
        let mut object = Self {
            image: Image::upload(run, texture)?,
            sampler: vk::SamplerCreateInfo::default().compare_op(vk::CompareOp::GREATER),
            border: texture.border.unwrap_or_default(),
            swizzle: vk::ComponentMapping::default(),
            base_level: 0,
            max_level: u32::MAX,
        };
        let wrap = if texture.border.is_some() { "clamp_to_border" } else { "clamp_to_edge" };
        for parameter in [["wrap_s", wrap], ["wrap_t", wrap], ["min", "nearest_mipmap_nearest"]] {
            object.set(&parameter)?;
        }
        if texture.format == Format::Depth {
            object.set(&["depth_mode", "luminance"])?;
        }
        Ok(object)
    }

    /// `glTexParameter`.
    pub fn set(&mut self, words: &[&str]) -> Result<()> {
        use vk::ComponentSwizzle as Swizzle;
        let filter = |name: &str| if name.starts_with("linear") { vk::Filter::LINEAR } else { vk::Filter::NEAREST };
        let wrap = |name| match name {
            "clamp_to_edge" => vk::SamplerAddressMode::CLAMP_TO_EDGE,
            "clamp_to_border" => vk::SamplerAddressMode::CLAMP_TO_BORDER,
            _ => vk::SamplerAddressMode::REPEAT,
        };
        let grey = |grey, a| vk::ComponentMapping { r: grey, g: grey, b: grey, a };
        match *words {
            ["mag", name] => self.sampler.mag_filter = filter(name),
            ["min", name] => {
                self.sampler.min_filter = filter(name);
                self.sampler.mipmap_mode = vk::SamplerMipmapMode::from_raw(name.ends_with("_linear").into());
                // This is how Vulkan's specification says to turn mipmaps off.
                self.sampler.max_lod = if name.contains("mipmap") { vk::LOD_CLAMP_NONE } else { 0.25 };
            }
            ["wrap_s", name] => self.sampler.address_mode_u = wrap(name),
            ["wrap_t", name] => self.sampler.address_mode_v = wrap(name),
            ["compare_func", name] => self.sampler.compare_op = comparison(name)?,
            ["lod_bias", bias] => self.sampler.mip_lod_bias = number(bias)?,
            ["border_color", ref color @ ..] => self.border = floats(color)?,
            ["base_level", level] => self.base_level = number(level)?,
            ["max_level", level] => self.max_level = number(level)?,
            ["depth_mode", "red"] => self.swizzle = vk::ComponentMapping::default(),
            ["depth_mode", "luminance"] => self.swizzle = grey(Swizzle::R, Swizzle::ONE),
            ["depth_mode", "intensity"] => self.swizzle = grey(Swizzle::R, Swizzle::R),
            ["depth_mode", "alpha"] => self.swizzle = grey(Swizzle::ZERO, Swizzle::R),
            ["swizzle_r", "red"] => self.swizzle.r = Swizzle::R,
            ["swizzle_r", "green"] => self.swizzle.r = Swizzle::G,
            ["swizzle_r", "blue"] => self.swizzle.r = Swizzle::B,
            ["swizzle_r", "alpha"] => self.swizzle.r = Swizzle::A,
            _ => return unsupported(format!("the texture parameter `{}`", words.join(" "))),
        }
        Ok(())
    }

    /// Its descriptor, for a sampler of this GLSL type.
    pub fn descriptor(&self, run: &mut Run, sampler_type: &str) -> Result<vk::DescriptorImageInfo> {
        let is_shadow = sampler_type.ends_with("Shadow");
        if is_shadow && self.swizzle.a == vk::ComponentSwizzle::R {
            // Vulkan's comparisons give a scalar, which no view swizzles.
            return unsupported(
                "a comparison under the depth mode `alpha` or `intensity`, which no variant stands in for",
            );
        }
        let last_level = self.max_level.min(self.image.range.level_count - 1);
        let levels = self.image.range.base_mip_level(self.base_level).level_count(last_level + 1 - self.base_level);
        let image_view = self.image.view_with(run, levels, self.swizzle)?;
        let mut border = vk::SamplerCustomBorderColorCreateInfoEXT::default()
            .custom_border_color(vk::ClearColorValue { float32: self.border })
            .format(vulkan_format(self.image.format));
        let info = self.sampler.compare_enable(is_shadow);
        let info = info.border_color(vk::BorderColor::FLOAT_CUSTOM_EXT).push_next(&mut border);
        let sampler = run.own(unsafe { run.device.create_sampler(&info, None) }?, Device::destroy_sampler);
        Ok(vk::DescriptorImageInfo { sampler, image_view, image_layout: LAYOUT })
    }
}
