//! Legal, unique names. The interface keeps its own; everything else gives way, by a number at its end.

use glsl_ir::{FunctionId, Id, Intrinsic, Layout, Module, SideTable, Storage, StructId, VarId};
use hashbrown::{HashMap, HashSet};

/// Words that some version reserves, and the functions that the writer may call.
const RESERVED: &str = "\
    abs acos acosh active all allInvocations allInvocationsEqual any anyInvocation asin asinh asm atan atanh atomic_uint \
    attribute bitCount bitfieldExtract bitfieldInsert bitfieldReverse bool break buffer case cast ceil centroid clamp class \
    coherent common const continue cos cosh cross dFdx dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine default degrees \
    determinant discard distance do dot double else enum equal exp exp2 extern external faceforward false filter findLSB \
    findMSB fixed flat float floor fma for fract frexp fwidth fwidthCoarse fwidthFine goto greaterThan greaterThanEqual \
    half highp if imageSamples imageSize imulExtended in inline inout input int interface invariant inverse inversesqrt \
    isinf isnan layout ldexp length lessThan lessThanEqual log log2 long lowp main matrixCompMult max mediump min mix mod \
    namespace noinline nonuniformEXT noperspective normalize not notEqual out outerProduct output packed partition patch \
    pow precise precision public radians readonly reflect refract resource restrict return round roundEven sample \
    shadowCube shared short sign sin sinh sizeof smooth smoothstep sqrt static step struct subpassLoad subroutine superp \
    switch tan tanh template terminateInvocation this transpose true trunc typedef uint umulExtended uniform union \
    unsigned using varying void volatile while writeonly";

/// The starts of the names of types and of families of functions.
const RESERVED_STEMS: &str = "\
    vec bvec ivec uvec dvec hvec fvec mat dmat sampler isampler usampler image iimage uimage texture itexture utexture \
    shadow texelFetch subpass atomicCounter pack unpack floatBitsTo intBitsTo uintBitsTo doubleBitsTo";

/// What follows a stem in a reserved name. Users' own names, such as `textureColor` and `shadowMap`, stay as they are.
const STEM_ENDINGS: &str = "\
    1D 2D 3D Cube Buffer Shadow Proj Lod Grad Offset Gather Size Query Samples Input Unorm Snorm Half Double Float Int Uint";

/// The names of one module.
pub(super) struct Names {
    reserved: HashSet<&'static str>,
    globals: HashSet<String>,
    locals: HashSet<String>,
    /// The locals that are in scope, in the order of declaration.
    declared: Vec<VarId>,
    /// The next number to try for each name that was in demand.
    numbers: HashMap<String, u32>,
    variables: SideTable<VarId, String>,
    functions: SideTable<FunctionId, String>,
    structs: Vec<String>,
}

/// The names that the application or another stage knows, which therefore cannot change.
pub(super) fn interface_names(module: &Module) -> impl Iterator<Item = &str> {
    let variables = module.globals.iter().map(|&id| &module[id]).filter(|each| is_interface(each.storage));
    let names = variables.flat_map(|variable| {
        let block = module.types.block(variable.ty);
        let members = block.filter(|_| variable.name.is_empty()).map_or(&[][..], |block| &block.members);
        members.iter().map(|member| member.name).chain(block.map(|block| block.name)).chain([variable.name])
    });
    names.map(|name| &module[name]).filter(|name| !name.is_empty())
}

fn is_interface(storage: Storage) -> bool {
    storage != Storage::Private
}

/// The name of a specialization constant that `local_size_x_id` or the like declares.
fn workgroup_axis(module: &Module, id: VarId) -> Option<String> {
    let number = module[id].decorations.get(Layout::ConstantId)?;
    let axis = module.modes.local_size_ids.iter().position(|&axis| axis == Some(number))?;
    Some(format!("gl_WorkGroupSize.{}", ['x', 'y', 'z'][axis]))
}

impl Names {
    /// Names the globals, the `structs` and the `functions`. Those that come first have the first choice.
    pub fn new(module: &Module, structs: &[StructId], functions: &[FunctionId]) -> Self {
        let mut names = Self {
            reserved: RESERVED.split(' ').collect(),
            globals: interface_names(module).map(str::to_owned).collect(),
            locals: HashSet::new(),
            declared: Vec::new(),
            numbers: HashMap::new(),
            variables: module.variables.side_table(String::new()),
            functions: module.functions.ids().map(|id| module[module[id].name].to_owned()).collect(),
            structs: vec![String::new(); module.types.struct_ids().count()],
        };
        for &id in structs {
            names.structs[id.index()] = names.name_struct(module, id);
        }
        for &id in &module.globals {
            let (variable, name) = (&module[id], &module[module[id].name]);
            let is_nameless = name.is_empty() && module.types.block(variable.ty).is_none();
            names.variables[id] = match variable.decorations.built_in {
                Some(built_in) if is_nameless => built_in.name().to_owned(),
                _ if is_interface(variable.storage) && !is_nameless => name.to_owned(),
                _ => workgroup_axis(module, id).unwrap_or_else(|| names.claim_global(name, "c")),
            };
        }
        for &id in functions {
            let is_entry = module.entry.map_or(names.functions[id] == "main", |entry| entry == id);
            let name = &module[module[id].name];
            names.functions[id] = if is_entry { "main".to_owned() } else { names.claim_global(name, "f") };
        }
        names
    }

    fn name_struct(&mut self, module: &Module, id: StructId) -> String {
        let definition = &module.types[id];
        let name = &module[definition.name];
        match definition.members.first() {
            // Another stage that declares the same nameless struct must come to the same name.
            Some(first) if name.is_empty() => self.claim_global(&format!("With_{}", &module[first.name]), "S"),
            _ if name.starts_with("gl_") || definition.is_block && self.globals.contains(name) => name.to_owned(),
            _ if self.globals.insert(name.to_owned()) => name.to_owned(),
            _ => self.claim_global(name, "S"),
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

    pub fn structure(&self, id: StructId) -> &str {
        &self.structs[id.index()]
    }

    fn claim_global(&mut self, wanted: &str, if_empty: &str) -> String {
        let name = self.free_name(wanted, if_empty);
        self.globals.insert(name.clone());
        name
    }

    fn free_name(&mut self, wanted: &str, if_empty: &str) -> String {
        let wanted = identifier(wanted);
        if !wanted.is_empty() && self.is_free(&wanted) && !self.is_reserved(&wanted) {
            return wanted;
        }
        let stem = if wanted.is_empty() { if_empty.to_owned() } else { format!("{}_", wanted.trim_end_matches('_')) };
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
        !self.globals.contains(name) && !self.locals.contains(name)
    }

    fn is_reserved(&self, name: &str) -> bool {
        let is_ending = |rest: &str| {
            rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'x')
                || STEM_ENDINGS.split(' ').any(|ending| rest.starts_with(ending))
        };
        self.reserved.contains(name)
            || Intrinsic::from_name(name).is_some()
            || name.len() > 3 && RESERVED_STEMS.split(' ').any(|stem| name.strip_prefix(stem).is_some_and(is_ending))
    }
}

/// `name` without what GLSL forbids or reserves in an identifier: other characters, `__`, a first digit and `gl_`.
fn identifier(name: &str) -> String {
    let name = name.trim_start_matches(|first: char| first.is_ascii_digit());
    let mut legal = String::with_capacity(name.len());
    for character in name.chars() {
        if character.is_ascii_alphanumeric() {
            legal.push(character);
        } else if !legal.ends_with('_') && legal != "gl" && legal != "GL" {
            legal.push('_');
        }
    }
    legal
}
