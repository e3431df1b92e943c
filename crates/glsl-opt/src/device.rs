//! What a shader needs of a Vulkan device.

use crate::reflect::DeviceRequirements;
use crate::{Error, Shader, Target};

impl Shader {
    /// The features, properties and extensions that a Vulkan device needs for [`Shader::to_spirv`].
    ///
    /// ```
    /// use glsl_opt::{Compiler, Source};
    ///
    /// let text = "#version 450
    ///     layout(binding = 0) buffer Sums { double sum; };
    ///     void main() { sum *= sum; }";
    /// let needs = Compiler::default().compile(&Source::new("a.comp", text))?.device_requirements()?;
    /// let feature = &needs.features[0];
    /// assert_eq!((&*feature.structure, &*feature.member), ("VkPhysicalDeviceFeatures", "shaderFloat64"));
    /// # Ok::<(), glsl_opt::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the target is not Vulkan, or cannot express the shader.
    pub fn device_requirements(&self) -> Result<DeviceRequirements, Error> {
        let minor_version = match self.origin.options.target() {
            Target::Detect if self.ir.internal.language.is_vulkan() => 0,
            Target::Detect | Target::OpenGl => {
                return Err(Error::request("only a shader for Vulkan has device requirements".into()));
            }
            Target::Vulkan1_0 => 0,
            Target::Vulkan1_1 => 1,
            Target::Vulkan1_2 => 2,
            Target::Vulkan1_3 => 3,
            Target::Vulkan1_4 => 4,
        };
        Ok(glsl_lower::device::requirements(&self.to_spirv()?, minor_version))
    }
}
