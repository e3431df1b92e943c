//! Legal, unique names. The interface keeps its own; everything else gives way, by a number at its end.

use glsl_ir::spirv::SpirvWord;
use glsl_ir::subroutine::selector_name;
use glsl_ir::{
    FunctionId, Id, Layout, Module, SideTable, Storage, StorageTraits, StructId, Type, TypeKind, VarId, Variable,
};
use hashbrown::{HashMap, HashSet};

use super::reserved::{is_reserved, legal_identifier, numbered_stem};
use super::spelling;

/// What the application or another stage knows by name, and whose names therefore cannot change.
#[derive(Clone, Default)]
pub(super) struct Interface {
    /// The names of its variables, blocks and structs, and of the members of blocks without an instance name. Each
    /// hides any built-in function of that name.
    names: HashSet<String>,
    members: Vec<String>,
    structs: HashSet<StructId>,
    /// The name of each selector's subroutine uniform.
    selectors: HashMap<VarId, String>,
    /// A subroutine or subroutine uniform whose name is taken, as it can be if they come from different shaders.
    pub clash: Option<String>,
}

impl Interface {
    pub fn of(module: &Module) -> Self {
        let mut interface = Self::default();
        let mut pending: Vec<Type> = Vec::new();
        let subroutines = &module.subroutines;
        let selected: HashMap<String, &String> =
            subroutines.uniforms.iter().map(|it| (selector_name(module.stage, &it.name), &it.name)).collect();
        for (id, variable) in module.globals.iter().map(|&id| (id, &module[id])) {
            if !is_in_interface(variable) || variable.decorations.built_in.is_some() {
                continue;
            }
            if let Some(&uniform) = selected.get(&module[variable.name]) {
                interface.selectors.insert(id, uniform.clone());
                continue;
            }
            interface.names.insert(module[variable.name].to_owned());
            if let Some(block) = module.types.block(variable.ty).filter(|_| variable.name.is_empty()) {
                interface.names.extend(block.members.iter().map(|member| module[member.name].to_owned()));
            }
            pending.push(variable.ty);
        }
        while let Some(ty) = pending.pop() {
            if let TypeKind::Struct(id) | TypeKind::Reference(id) = module.types.without_arrays(ty).kind()
                && interface.structs.insert(id)
            {
                interface.names.insert(module[module.types[id].name].to_owned());
                for member in &module.types[id].members {
                    interface.members.push(module[member.name].to_owned());
                    pending.push(member.ty);
                }
            }
        }
        interface.names.remove("");
        for name in
            subroutines.functions.iter().map(|it| &it.name).chain(subroutines.uniforms.iter().map(|it| &it.name))
        {
            if !interface.names.insert(name.clone()) {
                interface.clash = Some(name.clone());
            }
        }
        interface
    }

    /// Whether a variable is the selector of a subroutine uniform.
    #[inline]
    pub fn is_selector(&self, id: VarId) -> bool {
        !self.selectors.is_empty() && self.selectors.contains_key(&id)
    }

    /// Its names, and those of the members of its structs and blocks, in any order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().chain(&self.members).map(String::as_str)
    }

    /// Whether it hides the built-in `function`.
    pub fn hides(&self, function: &str) -> bool {
        self.names.contains(function)
    }
}

fn is_in_interface(variable: &Variable) -> bool {
    if variable.storage == Storage::SpecConstant {
        return variable.decorations.get(Layout::ConstantId).is_some() || variable.decorations.built_in.is_some();
    }
    !variable.storage.has(StorageTraits::INTERNAL)
}

/// The name of a specialization constant that `local_size_x_id` or the like declares.
fn workgroup_axis(module: &Module, id: VarId) -> Option<String> {
    let number = module[id].decorations.get(Layout::ConstantId)?;
    let axis = module.modes.local_size_ids().iter().position(|&axis| axis == Some(number))?;
    Some(format!("gl_WorkGroupSize.{}", ['x', 'y', 'z'][axis]))
}

/// The names of one module.
pub(super) struct Names {
    globals: HashSet<String>,
    locals: HashSet<String>,
    /// The locals that are in scope, in the order of declaration.
    declared: Vec<VarId>,
    /// The next number to try for each name that was in demand.
    numbers: HashMap<String, u32>,
    variables: SideTable<VarId, String>,
    functions: SideTable<FunctionId, String>,
    structs: Vec<String>,
    /// The functions that stand for SPIR-V instructions, by the index of those.
    instructions: HashMap<usize, String>,
    /// Those that are not what the IR calls them, by their struct and position.
    renamed_members: HashMap<(StructId, usize), String>,
}

impl Names {
    /// Names the globals, the `structs` and the `functions`. Those that come first have the first choice.
    pub fn new(module: &Module, interface: &Interface, structs: &[StructId], functions: &[FunctionId]) -> Self {
        let mut names = Self {
            globals: interface.names.clone(),
            locals: HashSet::new(),
            declared: Vec::new(),
            numbers: HashMap::new(),
            variables: module.variables.side_table(String::new()),
            functions: module.functions.ids().map(|id| module[module[id].name].to_owned()).collect(),
            structs: vec![String::new(); module.types.struct_ids().count()],
            renamed_members: HashMap::new(),
            instructions: HashMap::new(),
        };
        names.name_structs(module, interface, structs);
        for &id in &module.globals {
            names.variables[id] =
                interface.selectors.get(&id).cloned().unwrap_or_else(|| names.name_global(module, id));
        }
        for &id in functions {
            let name = &module[module[id].name];
            let is_entry = module.entry.map_or(name == "main", |entry| entry == id);
            names.functions[id] = if is_entry { "main".to_owned() } else { names.claim_global(name, "f") };
        }
        for (index, spirv) in module.spirv.iter().enumerate().filter(|(_, spirv)| spirv.word == SpirvWord::Instruction)
        {
            let name = names.claim_global(&format!("instruction_{}", spirv.number), "f");
            names.instructions.insert(index, name);
        }
        names
    }

    fn name_structs(&mut self, module: &Module, interface: &Interface, structs: &[StructId]) {
        // Shaders that were linked into one stage may each have their own struct of one name.
        let mut kept = HashSet::new();
        for &id in structs {
            let definition = &module.types[id];
            let name = &module[definition.name];
            let is_built_in = name.starts_with("gl_");
            let is_known_outside = is_built_in || interface.structs.contains(&id);
            self.structs[id.index()] = match definition.members.first() {
                // Another stage that declares the same nameless struct must come to the same name.
                Some(first) if name.is_empty() => self.claim_global(&format!("With_{}", &module[first.name]), "S"),
                _ if is_known_outside && (is_built_in || definition.is_block || kept.insert(name)) => name.to_owned(),
                _ => self.claim_global(name, "S"),
            };
            if !is_known_outside {
                self.rename_members(module, id);
            }
        }
    }

    /// A member hides nothing, so only a name that cannot be written has to change.
    fn rename_members(&mut self, module: &Module, id: StructId) {
        let names = || module.types[id].members.iter().map(|member| &module[member.name]);
        let mut number = 0;
        for (at, name) in
            names().enumerate().filter(|(_, name)| !super::reserved::can_be_written(name, &module.language))
        {
            let stem = numbered_stem(&legal_identifier(name), "m");
            let free = loop {
                number += 1;
                let candidate = format!("{stem}{number}");
                if names().all(|other| other != candidate) {
                    break candidate;
                }
            };
            self.renamed_members.insert((id, at), free);
        }
    }

    fn name_global(&mut self, module: &Module, id: VarId) -> String {
        let (variable, name) = (&module[id], &module[module[id].name]);
        let is_nameless = name.is_empty() && module.types.block(variable.ty).is_none();
        match variable.decorations.built_in {
            Some(_) => spelling::built_in(module, variable).name.to_owned(),
            _ if is_in_interface(variable) && !is_nameless => name.to_owned(),
            _ => workgroup_axis(module, id).unwrap_or_else(|| self.claim_global(name, "c")),
        }
    }

    /// Forgets the locals of the last function.
    pub fn enter_function(&mut self) {
        self.leave(0);
        self.numbers.clear();
    }

    /// A mark for [`Self::leave`].
    pub fn scope(&self) -> usize {
        self.declared.len()
    }

    /// Frees the names of the locals that were declared since `scope`.
    pub fn leave(&mut self, scope: usize) {
        for id in self.declared.drain(scope..) {
            self.locals.remove(&self.variables[id]);
        }
    }

    /// Names a local or a parameter.
    pub fn declare_local(&mut self, module: &Module, id: VarId) {
        let name = self.free_name(&module[module[id].name], "t");
        self.locals.insert(name.clone());
        self.declared.push(id);
        self.variables[id] = name;
    }

    pub fn variable(&self, id: VarId) -> &str {
        &self.variables[id]
    }

    pub fn function(&self, id: FunctionId) -> &str {
        &self.functions[id]
    }

    pub fn instruction(&self, index: usize) -> &str {
        &self.instructions[&index]
    }

    pub fn structure(&self, id: StructId) -> &str {
        &self.structs[id.index()]
    }

    pub fn member<'a>(&'a self, module: &'a Module, id: StructId, at: usize) -> &'a str {
        match self.renamed_members.get(&(id, at)) {
            Some(name) => name,
            None => &module[module.types[id].members[at].name],
        }
    }

    /// A name like `wanted` that nothing else outside functions has.
    pub fn claim_global(&mut self, wanted: &str, if_empty: &str) -> String {
        let name = self.free_name(wanted, if_empty);
        self.globals.insert(name.clone());
        name
    }

    fn free_name(&mut self, wanted: &str, if_empty: &str) -> String {
        let wanted = legal_identifier(wanted);
        if !wanted.is_empty() && self.is_free(&wanted) {
            return wanted;
        }
        let stem = numbered_stem(&wanted, if_empty);
        let mut number = self.numbers.get(&stem).copied().unwrap_or(1);
        loop {
            let name = format!("{stem}{number}");
            number += 1;
            if self.is_free(&name) {
                self.numbers.insert(stem, number);
                return name;
            }
        }
    }

    fn is_free(&self, name: &str) -> bool {
        !self.globals.contains(name) && !self.locals.contains(name) && !is_reserved(name)
    }
}
