//! What shaders need of a Vulkan device. A file has a `// target:` line for each answer, perhaps with a version of SPIR-V.

use file_tests::{Case, Suite};
use glsl_opt::reflect::{DeviceRequirements, Reflection};
use glsl_opt::{Compiler, Error, Options, Shader, Target};

use crate::source;

const TARGETS: [Target; 5] =
    [Target::Vulkan1_0, Target::Vulkan1_1, Target::Vulkan1_2, Target::Vulkan1_3, Target::Vulkan1_4];

fn compile(case: &Case, target: Target, spirv_version: Option<(u8, u8)>) -> Result<Shader, Error> {
    let mut options = Options::default();
    (options.target, options.spirv_version) = (target, spirv_version);
    Compiler::new(options).compile(&source(case))
}

fn listing(needs: &DeviceRequirements) -> String {
    let mut lines = vec![format!("Vulkan 1.{}", needs.vulkan_version[1])];
    lines.extend(needs.extensions.iter().cloned());
    lines.extend(needs.features.iter().map(|it| format!("{}::{}", it.structure, it.member)));
    lines.extend(needs.properties.iter().map(|it| format!("{}::{} has {}", it.structure, it.member, it.value)));
    lines.extend(needs.unresolved.iter().map(|name| format!("unresolved: {name}")));
    lines.join("\n    ") + "\n"
}

fn requirements(case: &Case) -> Result<String, Error> {
    let answer = |setting: &str| {
        let minor = |prefix| setting.split(' ').find_map(|word| word.strip_prefix(prefix)?.parse::<u8>().ok());
        let target = TARGETS[usize::from(minor("vulkan1.").unwrap())];
        let shader = compile(case, target, minor("spv1.").map(|minor| (1, minor)))?;
        let reflection = shader.reflect()?;
        assert_eq!(Reflection::from_json(&reflection.to_json()), Ok(reflection));
        Ok(listing(&shader.device_requirements()?))
    };
    case.settings("target").map(answer).collect()
}

/// The lists are those of the module's text, and Vulkan has an answer for all that GLSL's own words lead to.
fn all_is_resolved(cases: &[Case]) {
    let mut count = 0;
    for (case, target) in cases.iter().flat_map(|case| TARGETS.map(|target| (case, target))) {
        // Many files are for OpenGL, or for the later versions alone.
        let Ok(shader) = compile(case, target, None) else { continue };
        let Ok(text) = shader.to_spirv_assembly() else { continue };
        let needs = shader.device_requirements().unwrap();
        assert_eq!(needs.spirv_capabilities.len(), text.matches("OpCapability ").count(), "{}", case.name);
        assert!(needs.spirv_extensions.iter().all(|name| text.contains(&format!("OpExtension \"{name}\""))));
        let is_spelled_out = case.text.contains("GL_EXT_spirv_intrinsics");
        let is_foreseen = |name: &String| is_spelled_out || name.contains("ARM");
        assert!(needs.unresolved.iter().all(is_foreseen), "{} for {target:?}: {:?}", case.name, needs.unresolved);
        count += 1;
    }
    assert!(count > cases.len(), "only {count} modules were written");
}

pub fn register(suite: &mut Suite) {
    suite.outputs("device", requirements);
    suite.test("device/all_is_resolved", &["spirv-extensions"], all_is_resolved);
}
