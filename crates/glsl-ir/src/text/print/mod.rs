//! From a module to text: the top level, types and declarations.

/// Appends to a string, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        _ = std::fmt::Write::write_fmt($out, format_args!($($format)*));
    }};
}

mod code;
mod header;
mod names;
mod spirv;
mod subroutine;

use hashbrown::HashMap;

use self::names::Namer;
use super::parse::DIRECTIONS;
use super::spelling;
use crate::{
    Decorations, FunctionId, Length, Module, Name, SideTable, Storage, StructId, Type, TypeKind, TypeParameter, VarId,
    Variable,
};

struct Printer<'m> {
    module: &'m Module,
    /// Finished declarations. A struct comes here while the first declaration that needs it is still being written.
    finished: String,
    struct_namer: Namer,
    struct_names: HashMap<StructId, String>,
    /// The names of the members of each struct that is written.
    members: HashMap<StructId, Vec<String>>,
    /// Blocks that so far only references name.
    referenced: Vec<StructId>,
    global_namer: Namer,
    local_namer: Namer,
    /// Empty for a local that has not been mentioned.
    variable_names: SideTable<VarId, String>,
    function_names: SideTable<FunctionId, String>,
    /// How often the current function writes each variable; once only if that is its first mention, and a whole write.
    writes: HashMap<VarId, u32>,
}

/// Everything after the version and the stage.
pub(super) fn items(module: &Module) -> String {
    let mut function_namer = Namer::default();
    let mut printer = Printer {
        module,
        finished: header::write(module),
        struct_namer: Namer::default(),
        struct_names: HashMap::new(),
        members: HashMap::new(),
        referenced: Vec::new(),
        global_namer: Namer::default(),
        local_namer: Namer::default(),
        variable_names: module.variables.side_table(String::new()),
        function_names: module
            .functions
            .iter()
            .map(|(_, it)| function_namer.unique(&module[it.name], |_| false))
            .collect(),
        writes: HashMap::new(),
    };
    module.globals.iter().for_each(|&id| printer.name_global(id));
    for &id in &module.globals {
        printer.item(|printer, out| printer.declaration(out, module[id].storage.name(), id));
    }
    for spirv in &module.spirv {
        printer.item(|printer, out| printer.spirv(out, spirv));
    }
    printer.subroutines();
    for id in module.functions.ids() {
        printer.item(|printer, out| printer.function(out, id));
    }
    let main = printer.function_names.iter().find(|(_, name)| *name == "main").map(|(id, _)| id);
    match module.entry {
        entry if entry == main => {}
        Some(entry) => put!(&mut printer.finished, "(entry {})\n", printer.function_names[entry]),
        None => printer.finished += "(entry)\n",
    }
    printer.finished
}

impl Printer<'_> {
    /// Writes one declaration of the top level, after the structs that it needs.
    fn item(&mut self, write: impl FnOnce(&mut Self, &mut String)) {
        let mut out = String::new();
        write(self, &mut out);
        while let Some(id) = self.referenced.pop() {
            self.define_struct(id);
        }
        put!(&mut self.finished, "{out}\n");
    }

    fn name_global(&mut self, id: VarId) {
        let Variable { name, ty, .. } = self.module[id];
        self.variable_names[id] = match self.module.types.block(ty) {
            Some(block) if name.is_empty() => self.global_namer.unnamed(&self.module[block.name]),
            _ => self.global_namer.unique(&self.module[name], |_| false),
        };
    }

    fn variable_name(&mut self, id: VarId) -> &str {
        if self.variable_names[id].is_empty() {
            let name = &self.module[self.module[id].name];
            self.variable_names[id] = self.local_namer.unique(name, |name| self.global_namer.has(name));
        }
        &self.variable_names[id]
    }

    fn struct_name(&mut self, id: StructId) -> &str {
        let is_reserved = |name: &str| {
            spelling::built_in_type(name).is_some() || DIRECTIONS.contains(&name) || name == "buffer_reference_align"
        };
        let name = &self.module[self.module.types[id].name];
        self.struct_names.entry(id).or_insert_with(|| self.struct_namer.unique(name, is_reserved))
    }

    fn define_struct(&mut self, id: StructId) {
        if self.members.contains_key(&id) {
            return;
        }
        let definition = &self.module.types[id];
        let mut namer = Namer::default();
        let names: Vec<_> =
            definition.members.iter().map(|it| namer.unique(&self.module[it.name], |_| false)).collect();
        self.members.insert(id, names.clone());
        let out = &mut format!("({} {}", if definition.is_block { "block" } else { "struct" }, self.struct_name(id));
        if let Some(packing) = definition.packing {
            put!(out, " {}", packing.name());
        }
        if let Some(align) = definition.reference_align {
            put!(out, " (buffer_reference_align {align})");
        }
        for (member, name) in definition.members.iter().zip(names) {
            out.push_str(if definition.members.len() > 3 { "\n  (" } else { " (" });
            self.ty(out, member.ty);
            put!(out, " {name}");
            self.decorations(out, &member.decorations, member.name);
            out.push(')');
        }
        put!(&mut self.finished, "{out})\n");
    }

    fn ty(&mut self, out: &mut String, ty: Type) {
        if let Some((element, length)) = self.module.types.array(ty) {
            out.push_str("(array ");
            self.ty(out, element);
            return match length {
                Length::Fixed(count) => put!(out, " {count})"),
                Length::Unsized => out.push(')'),
                Length::Specialized(variable) => put!(out, " {})", self.variable_name(variable)),
            };
        }
        match ty.kind() {
            TypeKind::Struct(id) => {
                self.define_struct(id);
                out.push_str(self.struct_name(id));
            }
            TypeKind::Reference(id) => {
                self.referenced.push(id);
                put!(out, "(reference {})", self.struct_name(id));
            }
            TypeKind::Special(kind) if !self.module.types.parameters(ty).is_empty() => {
                put!(out, "({}", kind.name());
                for &parameter in self.module.types.parameters(ty) {
                    match parameter {
                        TypeParameter::Scalar(scalar) => put!(out, " {}", scalar.name()),
                        TypeParameter::Number(number) => put!(out, " {number}"),
                        TypeParameter::Specialized(variable) => put!(out, " {}", self.variable_name(variable)),
                    }
                }
                out.push(')');
            }
            _ => put!(out, "{ty}"),
        }
    }

    /// `(HEAD TYPE NAME DECORATION...)`, where the head may be empty.
    fn declaration(&mut self, out: &mut String, head: &str, id: VarId) {
        let variable = &self.module[id];
        put!(out, "({head}{}", if head.is_empty() { "" } else { " " });
        self.ty(out, variable.ty);
        put!(out, " {}", self.variable_name(id));
        self.decorations(out, &variable.decorations, variable.name);
        if let Some(initializer) = variable.initializer {
            out.push_str(" (init");
            self.operand(out, initializer);
            out.push(')');
        }
        out.push(')');
    }

    fn parameters(&mut self, out: &mut String, parameters: &[VarId]) {
        out.push('(');
        for (at, &id) in parameters.iter().enumerate() {
            out.push_str(if at == 0 { "" } else { " " });
            let storage = self.module[id].storage;
            self.declaration(out, if storage == Storage::InParameter { "" } else { storage.name() }, id);
        }
        out.push(')');
    }

    fn decorations(&self, out: &mut String, decorations: &Decorations, name: Name) {
        match decorations.built_in {
            Some(built_in) if built_in.name() == &self.module[name] => out.push_str(" built_in"),
            Some(built_in) => put!(out, " (built_in {})", built_in.name()),
            None => {}
        }
        decorations.layout().iter().for_each(|(qualifier, value)| put!(out, " ({} {value})", qualifier.name()));
        if !decorations.spirv.is_empty() {
            put!(out, " (spirv {} {})", decorations.spirv.start, decorations.spirv.end);
        }
        decorations.format.iter().for_each(|format| put!(out, " {}", format.name()));
        words(decorations.flags).chain(words(decorations.qualifiers)).for_each(|word| put!(out, " {word}"));
    }
}

/// The spelling of each flag that is set.
fn words<F: bitflags::Flags>(flags: F) -> impl Iterator<Item = String> {
    flags.iter_names().map(|(name, _)| name.to_ascii_lowercase())
}
