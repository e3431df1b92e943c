//! What must be known of the whole module before its first line: the structs in use, and the default precisions.

use glsl_dialect::feature;
use glsl_ir::spirv::SpirvOperand;
use glsl_ir::{Flags, FunctionId, Id, Module, Scalar, Stage, StructId, Type, TypeKind, VarId, visit_statements};

const PRECISIONS: [Flags; 3] = [Flags::LOWP, Flags::MEDIUMP, Flags::HIGHP];

/// Facts about everything that will be declared.
pub(super) struct Survey {
    /// The structs and blocks in use, each after those that it holds. Those of the globals come first.
    pub structs: Vec<StructId>,
    /// The blocks that references point to.
    pub referents: Vec<StructId>,
    /// The precision that most floats are declared with.
    pub float_precision: Flags,
    /// The precision that most integers are declared with, if any is declared.
    pub int_precision: Option<Flags>,
    /// The precision for a value that has none of its own.
    pub full_precision: Flags,
    /// The module's [callbacks](Module::callbacks).
    pub callbacks: Vec<FunctionId>,
}

impl Survey {
    pub fn of(module: &Module, functions: &[FunctionId], locals: &[VarId]) -> Self {
        let mut census = Census::new(module);
        let parameters = functions.iter().flat_map(|&id| &module[id].parameters);
        for variable in module.globals.iter().chain(parameters).chain(locals).map(|&id| &module[id]) {
            if module[variable.name].starts_with("gl_") {
                census.uses(variable.ty);
            } else {
                census.declares(variable.ty, variable.decorations.flags);
            }
        }
        for operand in module.spirv.iter().flat_map(|spirv| &spirv.operands) {
            if let SpirvOperand::Type(ty) | SpirvOperand::Parameter(_, ty) = *operand {
                census.uses(ty);
            }
        }

        for function in functions.iter().map(|&id| &module[id]) {
            census.declares(function.result, function.result_flags);
            visit_statements(&function.body, &mut |statement| {
                module.visit_roots(&statement.kind, |root| {
                    module.visit_tree(root, &mut |node| census.uses(module.ty(node)))
                });
            });
        }
        census.finish()
    }
}

struct Census<'a> {
    module: &'a Module,
    is_listed: Vec<bool>,
    structs: Vec<StructId>,
    referents: Vec<StructId>,
    /// How many declarations of floats, and of integers, have each of [`PRECISIONS`].
    floats: [usize; 3],
    integers: [usize; 3],
}

impl<'a> Census<'a> {
    fn new(module: &'a Module) -> Self {
        let is_listed = vec![false; module.types.struct_ids().count()];
        Self { module, is_listed, structs: Vec::new(), referents: Vec::new(), floats: [0; 3], integers: [0; 3] }
    }

    fn declares(&mut self, ty: Type, flags: Flags) {
        self.uses(ty);
        let counts = match self.module.types.without_arrays(ty).scalar() {
            Scalar::F32 => &mut self.floats,
            Scalar::I32 | Scalar::U32 => &mut self.integers,
            _ => return,
        };
        if let Some(at) = PRECISIONS.iter().position(|&precision| precision == flags.precision()) {
            counts[at] += 1;
        }
    }

    fn uses(&mut self, ty: Type) {
        match self.module.types.without_arrays(ty).kind() {
            TypeKind::Struct(id) if !std::mem::replace(&mut self.is_listed[id.index()], true) => {
                let definition = &self.module.types[id];
                let is_built_in = self.module[definition.name].starts_with("gl_");
                for member in &definition.members {
                    self.declares(member.ty, if is_built_in { Flags::empty() } else { member.decorations.flags });
                }
                self.structs.push(id);
            }
            TypeKind::Reference(id) if !self.referents.contains(&id) => self.referents.push(id),
            _ => {}
        }
    }

    fn finish(mut self) -> Survey {
        // References may form chains and cycles, so they are followed here and not by recursion.
        let mut next = 0;
        while let Some(&id) = self.referents.get(next) {
            self.uses(Type::structure(id));
            next += 1;
        }
        let Module { language, stage, .. } = self.module;
        // ES 1.00 need not have `highp` in a fragment shader.
        let may_lack_highp = *stage == Stage::Fragment && !language.allows(&feature::FRAGMENT_HIGHP);
        let uses_highp = self.floats[2] + self.integers[2] > 0;
        let full_precision = if may_lack_highp && !uses_highp { Flags::MEDIUMP } else { Flags::HIGHP };
        // The default also serves operations whose operands have no precision, for which `lowp` is too little.
        let commonest = |[_, medium, high]: [usize; 3]| if medium > high { Flags::MEDIUMP } else { full_precision };
        Survey {
            float_precision: commonest(self.floats),
            int_precision: (self.integers != [0; 3]).then(|| commonest(self.integers)),
            full_precision,
            callbacks: self.module.callbacks(),
            structs: self.structs,
            referents: self.referents,
        }
    }
}
