//! The memory that one module leaves for the next.

use std::mem::take;

use glsl_ir::layout::Layouts;
use glsl_ir::{FunctionId, Mode, Module, Span};

use super::code::{Code, Id};
use super::listing::Listing;
use super::operand::Operand;
use super::{
    Options, Writer, assembly, capabilities, constants, control, functions, globals, locals, source_debug, types,
};
use crate::Unsupported;
use crate::lower::storage_only::{NarrowUses, has_short_types};

/// After a module with more instructions, operands and variables all is freed, so that it does not hold memory for good.
const MAX_KEPT_ITEMS: usize = 1 << 16;

/// Writes modules one after another in the same lists and tables. All that it holds is empty.
#[derive(Default)]
pub struct Workspace {
    code: Code,
    listing: Listing,
    types: types::Known,
    variables: locals::Variables,
    flow: control::Flow,
    interface: globals::Interface,
    requirements: capabilities::Requirements,
    paths: Vec<Operand>,
    parts_of_loads: Vec<Id>,
}

impl Workspace {
    /// The words of the SPIR-V module.
    ///
    /// # Errors
    ///
    /// If the shader has no entry point, holds something that the target [lacks](super::LACKS), or is past a limit of
    /// SPIR-V.
    pub fn write(&mut self, module: &Module, options: &Options<'_>) -> Result<Vec<u32>, Unsupported> {
        let words = self.arrange(module, options).map(|()| self.listing.words(&self.code, options.minor_version));
        self.clear(module);
        words
    }

    /// Text that `spirv-as` assembles to the module that [`write`](Self::write) gives.
    ///
    /// # Errors
    ///
    /// As for that.
    pub fn write_assembly(&mut self, module: &Module, options: &Options<'_>) -> Result<String, Unsupported> {
        let arranged = self.arrange(module, options);
        let text = arranged.map(|()| assembly::print(&self.code, &self.listing.order, options.minor_version));
        self.clear(module);
        text
    }

    /// Fills `code` and `listing`.
    fn arrange(&mut self, module: &Module, options: &Options<'_>) -> Result<(), Unsupported> {
        let functions = module.callees_first();
        let widened = self.survey(module, &functions);
        let module = widened.as_ref().unwrap_or(module);
        self.code.start(options.minor_version);
        let mut writer = Writer {
            module,
            options,
            layouts: Layouts::new(module),
            has_memory_model: module.modes.has(Mode::VulkanMemoryModel),
            standard_instructions: self.code.import("GLSL.std.450"),
            // The writer reaches these two at every step, so it holds them itself.
            code: take(&mut self.code),
            variables: take(&mut self.variables),
            types: &mut self.types,
            constants: constants::Known::new(module),
            functions: module.functions.side_table(Id::NONE),
            flow: &mut self.flow,
            frame: functions::Frame::default(),
            interface: &mut self.interface,
            requirements: &mut self.requirements,
            paths: &mut self.paths,
            parts_of_loads: &mut self.parts_of_loads,
            described: source_debug::Described::default(),
            span: Span::default(),
            error: None,
        };
        let result = writer.run(&functions);
        (self.code, self.variables) = (writer.code, writer.variables);
        result?;
        self.listing.arrange(&mut self.code)
    }

    /// Finds how `functions` use their variables. Gives a copy of the module if narrow types need a rewrite.
    fn survey(&mut self, module: &Module, functions: &[FunctionId]) -> Option<Module> {
        self.variables.start(module);
        if functions.iter().all(|&id| locals::needs_no_survey(module, &module[id])) && !has_short_types(module) {
            return None;
        }
        let mut narrow = NarrowUses::new(module);
        self.variables.survey(module, functions, &mut narrow);
        let widened = narrow.widened(functions, self.variables.usages())?;
        // Only new temporaries change what the survey has found.
        if widened.variables.len() > module.variables.len() {
            self.variables.clear();
            self.variables.start(&widened);
            self.variables.survey(&widened, functions, &mut NarrowUses::new(&widened));
        }
        Some(widened)
    }

    fn clear(&mut self, module: &Module) {
        if self.code.bound() + self.code.operand_count() + module.variables.len() > MAX_KEPT_ITEMS {
            *self = Self::default();
            return;
        }
        self.code.clear();
        self.listing.clear();
        self.types.clear();
        self.variables.clear();
        self.flow.clear();
        self.interface.clear();
        self.requirements.clear();
        self.paths.clear();
        self.parts_of_loads.clear();
    }
}
