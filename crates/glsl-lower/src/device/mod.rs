//! What a SPIR-V module needs of a Vulkan device. It is read from the module's words, so it holds for what is written.

mod binary;
mod layout;
mod table;
mod uses;

use std::collections::BTreeSet;

use spirv::{Capability, Op};

use self::binary::Binary;
use self::table::{NEVER, Need};
use crate::reflect::{DeviceFeature, DeviceProperty, DeviceRequirements};

/// What the `words` that [`spirv::write`](crate::spirv::write) gave need of a device with Vulkan 1.`target`.
pub fn requirements(words: &[u32], target: u8) -> DeviceRequirements {
    let binary = Binary::read(words);
    let least = match binary.minor_version {
        0 => 0,
        1..=4 => 1,
        5 => 2,
        _ => 3,
    };
    let mut needs = Needs { minor_version: target.max(least), ..Needs::default() };
    if binary.minor_version == 4 {
        needs.extension("VK_KHR_spirv_1_4", 2);
    }
    uses::require(&binary, &mut needs);
    layout::require(&binary, &mut needs);

    let capabilities: BTreeSet<_> = binary.all(Op::Capability).map(|it| capability_name(it.at(0))).collect();
    let spirv_extensions: BTreeSet<_> = binary.all(Op::Extension).map(|it| it.text()).collect();
    let mut rows: Vec<_> = capabilities.iter().chain(&spirv_extensions).map(|name| (name, table::need(name))).collect();
    // A choice comes last, when it is known what is needed anyway.
    rows.sort_by_key(|(_, need)| matches!(need, Some(Need::AnyFeature(_))));
    for (name, need) in rows {
        needs.meet(name, need.unwrap_or(Need::NotInVulkan));
    }
    needs.finish(capabilities, spirv_extensions)
}

/// Its name, or else its number.
fn capability_name(number: u32) -> String {
    let recent = table::RECENT.iter().find(|row| row.0 == number).map(|row| row.1.to_owned());
    recent.or_else(|| Some(format!("{:?}", Capability::from_u32(number)?))).unwrap_or_else(|| number.to_string())
}

#[derive(Default)]
struct Needs {
    /// The `x` of Vulkan 1.x.
    minor_version: u8,
    extensions: BTreeSet<&'static str>,
    /// Their members' names.
    features: BTreeSet<String>,
    properties: BTreeSet<[String; 3]>,
    unresolved: BTreeSet<String>,
}

impl Needs {
    fn feature(&mut self, member: &str) {
        self.features.insert(member.into());
    }

    /// An extension, unless Vulkan 1.`core` has taken it in.
    fn extension(&mut self, name: &'static str, core: u8) {
        if self.minor_version < core {
            self.extensions.insert(name);
        }
    }

    fn property(&mut self, structure: &str, member: &str, value: &str) {
        self.properties.insert([format!("VkPhysicalDevice{structure}"), member.into(), value.into()]);
    }

    fn meet(&mut self, name: &str, need: Need) {
        match need {
            Need::Nothing => {}
            Need::Feature(member) => self.feature(member),
            Need::FeatureBefore(_, core) if self.minor_version >= core => {}
            Need::FeatureBefore(member, _) => self.feature(member),
            Need::AnyFeature(members) if members.iter().any(|&member| self.features.contains(member)) => {}
            Need::AnyFeature(members) => self.feature(members[0]),
            Need::Extension(extension, core) => self.extension(extension, core),
            Need::Subgroup(bit) => {
                self.property("SubgroupProperties", "supportedOperations", &format!("VK_SUBGROUP_FEATURE_{bit}_BIT"));
            }
            Need::NotInVulkan => _ = self.unresolved.insert(name.into()),
        }
    }

    /// The structure in which this version of Vulkan has a feature, if it needs one at all.
    fn place(&mut self, member: String) -> Option<DeviceFeature> {
        let version = self.minor_version;
        let Some(row) = table::structure(&member).filter(|row| !row.extension.is_empty() || row.core <= version) else {
            self.unresolved.insert(member);
            return None;
        };
        self.extension(row.extension, row.core);
        // This extension has no features. Its structure came with Vulkan 1.1.
        if version == 0 && row.extension == "VK_KHR_shader_draw_parameters" {
            return None;
        }
        let structure = match row.core {
            0 | NEVER => row.name.into(),
            // Vulkan 1.2 was the first to have one structure for each version.
            core if version >= core.max(2) => format!("Vulkan1{core}Features"),
            core if version >= core => row.name.into(),
            // Until then the name ends in the extension's vendor.
            _ => format!("{}{}", row.name, &row.extension["VK_".len().."VK_KHR".len()]),
        };
        Some(DeviceFeature { structure: format!("VkPhysicalDevice{structure}"), member })
    }

    fn finish(mut self, capabilities: BTreeSet<String>, spirv_extensions: BTreeSet<String>) -> DeviceRequirements {
        let mut features: Vec<_> =
            std::mem::take(&mut self.features).into_iter().filter_map(|member| self.place(member)).collect();
        features.sort_by(|a, b| a.structure.cmp(&b.structure));
        let property = |[structure, member, value]: [String; 3]| DeviceProperty { structure, member, value };
        DeviceRequirements {
            vulkan_version: [1, self.minor_version.into()],
            extensions: self.extensions.into_iter().map(String::from).collect(),
            features,
            properties: self.properties.into_iter().map(property).collect(),
            spirv_capabilities: capabilities.into_iter().collect(),
            spirv_extensions: spirv_extensions.into_iter().collect(),
            unresolved: self.unresolved.into_iter().collect(),
        }
    }
}
