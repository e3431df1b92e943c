//! OpenGL's framebuffers, each with a render pass in which shaders may read the colour attachments.

use anyhow::Result;
use ash::{Device, vk};

use super::images::{Image, LAYOUT, vulkan_format};
use crate::lavapipe::Run;
use crate::shader_test::picture::Picture;
use crate::shader_test::texture::{Color, Format};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// Row 0 is OpenGL's row 0.
    Texture,
    /// Row 0 is the top of the picture, which the shaders turn over.
    Window,
    /// The same, but a viewport of negative height turns it over.
    WindowByViewport,
}

#[derive(Clone)]
pub struct Framebuffer {
    pub colors: Vec<Image>,
    depth: Image,
    pub samples: u32,
    pub surface: Surface,
    pub render_pass: vk::RenderPass,
    handle: vk::Framebuffer,
}

impl Framebuffer {
    pub fn new(run: &mut Run, colors: Vec<Image>, samples: u32) -> Result<Self> {
        let vk::Extent3D { width, height, .. } = colors[0].extent;
        let depth = Image::attachment(run, Format::Depth, [width, height], samples)?;
        let images = || colors.iter().chain([&depth]);
        // The default is to load and to store.
        let description = |image: &Image| {
            vk::AttachmentDescription::default()
                .format(vulkan_format(image.format))
                .samples(vk::SampleCountFlags::from_raw(samples))
                .initial_layout(LAYOUT)
                .final_layout(LAYOUT)
        };
        let descriptions: Vec<_> = images().map(description).collect();
        let reference = |attachment| vk::AttachmentReference { attachment, layout: LAYOUT };
        let color_references: Vec<_> = (0..colors.len() as u32).map(reference).collect();
        let depth_reference = reference(colors.len() as u32);
        let subpasses = [vk::SubpassDescription::default()
            .color_attachments(&color_references)
            .input_attachments(&color_references)
            .depth_stencil_attachment(&depth_reference)];
        let info = vk::RenderPassCreateInfo::default().attachments(&descriptions).subpasses(&subpasses);
        let render_pass = run.own(unsafe { run.device.create_render_pass(&info, None) }?, Device::destroy_render_pass);

        let views = images().map(|image| image.view(run)).collect::<Result<Vec<_>>>()?;
        let info = vk::FramebufferCreateInfo::default().render_pass(render_pass).attachments(&views);
        let info = info.width(width).height(height).layers(1);
        let handle = run.own(unsafe { run.device.create_framebuffer(&info, None) }?, Device::destroy_framebuffer);
        Ok(Self { colors, depth, samples, surface: Surface::Texture, render_pass, handle })
    }

    pub fn is_window(&self) -> bool {
        self.surface != Surface::Texture
    }

    pub fn viewport(&self) -> vk::Viewport {
        let [width, height] = self.size().map(|length| length as f32);
        let upright = vk::Viewport::default().width(width).height(height).max_depth(1.0);
        if self.surface == Surface::WindowByViewport { upright.y(height).height(-height) } else { upright }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.depth.extent.width, self.depth.extent.height]
    }

    pub fn area(&self) -> vk::Rect2D {
        let [width, height] = self.size();
        vk::Extent2D { width, height }.into()
    }

    /// Records a render pass around what `record` records.
    pub fn render(&self, run: &Run, record: impl FnOnce()) {
        let info = vk::RenderPassBeginInfo::default().render_pass(self.render_pass).framebuffer(self.handle);
        let info = info.render_area(self.area());
        unsafe { run.device.cmd_begin_render_pass(run.commands, &info, vk::SubpassContents::INLINE) };
        record();
        unsafe { run.device.cmd_end_render_pass(run.commands) };
        run.barrier(&[]);
    }

    /// `glClear`, of what has a value.
    pub fn clear(&self, run: &Run, color: Option<Color>, depth: Option<f32>) {
        let (device, commands) = (run.device, run.commands);
        if let Some(float32) = color {
            let value = vk::ClearColorValue { float32 };
            for image in &self.colors {
                unsafe { device.cmd_clear_color_image(commands, image.handle, LAYOUT, &value, &[image.range]) };
            }
        }
        if let Some(depth) = depth {
            let (image, value) = (self.depth, vk::ClearDepthStencilValue { depth, stencil: 0 });
            unsafe { device.cmd_clear_depth_stencil_image(commands, image.handle, LAYOUT, &value, &[image.range]) };
        }
        run.barrier(&[]);
    }

    /// `glReadPixels` of a colour attachment, whose samples are averaged.
    pub fn read(&self, run: &mut Run, attachment: usize) -> Result<Picture> {
        let mut image = self.colors[attachment];
        if self.samples > 1 {
            let resolved = Image::attachment(run, image.format, self.size(), 1)?;
            let layers = image.whole(0).image_subresource;
            let all =
                [vk::ImageResolve::default().src_subresource(layers).dst_subresource(layers).extent(image.extent)];
            unsafe { run.device.cmd_resolve_image(run.commands, image.handle, LAYOUT, resolved.handle, LAYOUT, &all) };
            run.barrier(&[]);
            image = resolved;
        }
        let picture = image.read(run)?;
        Ok(if self.is_window() { picture.upside_down() } else { picture })
    }
}
