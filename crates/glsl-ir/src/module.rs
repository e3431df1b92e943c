//! A shader, its functions, and the questions that passes ask about its expressions.

use std::borrow::Cow;
use std::ops::Index;

use glsl_dialect::{Api, Dialect, Extension, ExtensionSet, Profile, Version};

use crate::debug::{DebugInfo, SubprogramId};
use crate::ops::Properties;
use crate::spirv::Spirv;
use crate::subroutine::Subroutines;
use crate::{
    Arena, Block, Constant, Constants, Expr, ExprId, ExprKind, ExprList, Flags, Hint, Id, Language, Length, Mode,
    Modes, Role, Span, Special, Stage, StageTraits, StmtKind, Storage, StorageTraits, Texture, Type, TypeKind,
    TypeParameter, Types, VarId, Variable, visit_statements,
};

id!(
    /// A function.
    pub FunctionId
);

/// A name in one module: `module[name]` is its text. The default is empty. Compare texts, for names are not interned.
#[derive(Clone, Copy, Debug, Default)]
pub struct Name {
    start: u32,
    len: u32,
}

impl Name {
    /// Whether the text is empty.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// Whether both come from one [`Module::add_name`]. Two that do not may still have the same text.
    #[inline]
    pub fn is_copy_of(self, other: Self) -> bool {
        (self.start, self.len) == (other.start, other.len)
    }
}

/// A function.
#[derive(Clone, Debug)]
pub struct Function {
    /// Its name, which overloads share.
    pub name: Name,
    /// Its parameters, in order.
    pub parameters: Vec<VarId>,
    /// The type of its result.
    pub result: Type,
    /// The precision of its result, and whether it is `precise`.
    pub result_flags: Flags,
    /// The [`Storage::Local`] variables that it mentions. They belong to no other function.
    pub locals: Vec<VarId>,
    /// What it does.
    pub body: Block,
    /// False for a prototype that the linker has yet to match with a body.
    pub is_defined: bool,
    /// Whether to inline it.
    pub hint: Option<Hint>,
    /// Where it is declared.
    pub span: Span,
    /// What the module's [debug information](Module::debug) says of it.
    pub subprogram: Option<SubprogramId>,
}

impl Function {
    /// A function that takes and does nothing.
    pub fn new(name: Name, result: Type) -> Self {
        let (parameters, locals, body) = Default::default();
        Self {
            name,
            parameters,
            result,
            result_flags: Flags::empty(),
            locals,
            body,
            is_defined: true,
            hint: None,
            span: Span::default(),
            subprogram: None,
        }
    }
}

/// One shader.
#[derive(Clone, Debug)]
pub struct Module {
    /// Its stage.
    pub stage: Stage,
    /// The dialect of its source, which the GLSL writer writes again. Its extensions are those that
    /// [`requested_extensions`](Self::requested_extensions) enable.
    pub language: Language,
    /// The layout qualifiers of the stage.
    pub modes: Modes,
    /// Its arrays and structs.
    pub types: Types,
    /// Its constants.
    pub constants: Constants,
    /// Every expression ever built, used or not.
    pub exprs: Arena<ExprId, Expr>,
    /// Every variable ever declared, used or not.
    pub variables: Arena<VarId, Variable>,
    /// The variables outside functions, in the order of declaration. Of the built-ins, only those that the source names.
    pub globals: Vec<VarId>,
    /// Its functions, in any order. Writers leave out those that the entry point does not reach.
    pub functions: Arena<FunctionId, Function>,
    /// `main`, which a shader that is not linked yet may lack.
    pub entry: Option<FunctionId>,
    /// The formats of `debugPrintfEXT`.
    pub strings: Vec<String>,
    /// What it spells out in SPIR-V. Its execution modes are those among them.
    pub spirv: Vec<Spirv>,
    /// What the API sees of its subroutines, once it is linked.
    pub subroutines: Subroutines,
    /// What a source-level debugger needs, if that was asked for.
    pub debug: Option<Box<DebugInfo>>,
    requested_extensions: Vec<Cow<'static, str>>,
    /// Its text said `compatibility`. Version 1 allows that of any version, and it is written again as it was read.
    pub(crate) says_compatibility: bool,
    names: String,
    lists: Vec<ExprId>,
}

impl Module {
    /// The dialect of IR that names none.
    pub const DEFAULT_LANGUAGE: Language = Language {
        version: Version { number: 450, profile: Profile::Core },
        api: Api::OpenGl,
        extensions: ExtensionSet::EMPTY,
    };

    /// A shader with nothing in it.
    pub fn new(stage: Stage) -> Self {
        Self {
            stage,
            language: Self::DEFAULT_LANGUAGE,
            modes: Modes::default(),
            types: Types::default(),
            constants: Constants::default(),
            exprs: Arena::default(),
            variables: Arena::default(),
            globals: Vec::new(),
            functions: Arena::default(),
            entry: None,
            strings: Vec::new(),
            spirv: Vec::new(),
            subroutines: Subroutines::default(),
            debug: None,
            requested_extensions: Vec::new(),
            says_compatibility: false,
            names: String::new(),
            lists: Vec::new(),
        }
    }

    /// Its language and stage.
    #[inline]
    pub fn dialect(&self) -> Dialect {
        Dialect { language: self.language, stage: self.stage }
    }

    /// Whether it is a fragment shader that runs for each sample. That takes only a mention, so it is decided by the
    /// [inputs](Self::is_per_sample_input) that are declared, and no pass may drop those.
    pub fn runs_per_sample(&self) -> bool {
        self.globals.iter().any(|&global| self.is_per_sample_input(global))
    }

    /// Whether it is `gl_SampleID`, `gl_SamplePosition`, or a fragment shader's input that is or holds a `sample` one.
    pub fn is_per_sample_input(&self, id: VarId) -> bool {
        let Variable { ty, storage, ref decorations, .. } = self[id];
        let members = || self.types.block(ty).into_iter().flat_map(|block| &block.members);
        storage == Storage::Input
            && self.stage.has(StageTraits::FRAGMENTS)
            && (decorations.is_per_sample() || members().any(|member| member.decorations.is_per_sample()))
    }

    /// Whether its invocations run in quads, which give derivatives and implicit levels of detail.
    #[inline]
    pub fn has_quads(&self) -> bool {
        self.stage.has(StageTraits::DERIVATIVES)
            || self.stage.has(StageTraits::WORKGROUPS) && self.modes.has(Mode::DerivativeGroup)
    }

    /// Whether a variable holds one value for as long as the invocation runs.
    #[inline]
    pub fn never_changes(&self, id: VarId) -> bool {
        self[id].storage.is_read_only()
            && !self[id].decorations.built_in.is_some_and(|it| it.is_volatile_in(self.stage))
    }

    /// Whether a variable holds one value for all invocations of a draw or a dispatch.
    #[inline]
    pub fn is_same_for_a_draw(&self, id: VarId) -> bool {
        matches!(self[id].storage, Storage::Uniform | Storage::PushConstant | Storage::SpecConstant)
    }

    /// The names in the source's `#extension` lines, in order. IR text may name some that the table lacks.
    pub fn requested_extensions(&self) -> impl Iterator<Item = &str> {
        self.requested_extensions.iter().map(|name| &**name)
    }

    /// Adds an `#extension` line, which also enables all that the extension implies.
    pub fn request_extension(&mut self, name: &str) {
        let known = Extension::from_name(name);
        if let Some(extension) = known {
            self.language.extensions = self.language.extensions.union(extension.with_implied());
        }
        let is_new = known.is_none() || self.requested_extensions().all(|earlier| earlier != name);
        if is_new {
            self.requested_extensions.push(known.map_or_else(|| name.to_owned().into(), |known| known.name().into()));
        }
    }

    /// Makes room for this many bytes of names and this many items of lists.
    pub fn reserve_names_and_lists(&mut self, bytes: usize, items: usize) {
        self.names.reserve(bytes);
        self.lists.reserve(items);
    }

    /// Stores a name.
    #[inline]
    pub fn add_name(&mut self, text: &str) -> Name {
        let start = self.names.len() as u32;
        self.names.push_str(text);
        Name { start, len: text.len() as u32 }
    }

    /// Stores a list of expressions.
    #[inline]
    pub fn add_list(&mut self, items: &[ExprId]) -> ExprList {
        let start = self.lists.len() as u32;
        self.lists.extend_from_slice(items);
        ExprList { start, len: items.len() as u32 }
    }

    /// The list's items, unless it belongs to another module.
    pub fn get_list(&self, list: ExprList) -> Option<&[ExprId]> {
        self.lists.get(list.start as usize..)?.get(..list.len())
    }

    /// The name's text, unless it belongs to another module.
    pub fn get_name(&self, name: Name) -> Option<&str> {
        self.names.get(name.start as usize..)?.get(..name.len as usize)
    }

    /// Declares a variable outside functions.
    pub fn add_global(&mut self, variable: Variable) -> VarId {
        let id = self.variables.add(variable);
        self.globals.push(id);
        id
    }

    /// Declares a local of `function` that has no name.
    #[inline]
    pub fn add_temporary(&mut self, function: FunctionId, ty: Type, flags: Flags) -> VarId {
        let mut variable = Variable::new(Name::default(), ty, Storage::Local);
        variable.decorations.flags = flags - Flags::INVARIANT;
        let id = self.variables.add(variable);
        self.functions[function].locals.push(id);
        id
    }

    /// The type of an expression.
    #[inline]
    pub fn ty(&self, expr: ExprId) -> Type {
        self[expr].ty
    }

    /// GLSL's spelling of a type, for messages.
    pub fn type_name(&self, mut ty: Type) -> String {
        let mut dimensions = String::new();
        while let Some((element, length)) = self.types.array(ty) {
            dimensions += &match length {
                Length::Fixed(count) => format!("[{count}]"),
                Length::Unsized => "[]".to_owned(),
                Length::Specialized(variable) => format!("[{}]", &self[self[variable].name]),
            };
            ty = element;
        }
        match ty.kind() {
            TypeKind::Struct(id) | TypeKind::Reference(id) => format!("{}{dimensions}", &self[self.types[id].name]),
            _ if let Some(spirv) = self.spirv_type(ty) => format!("spirv_type(id = {}){dimensions}", spirv.number),
            _ => format!("{ty}{}{dimensions}", self.parameter_list(ty)),
        }
    }

    /// The `<...>` of a special type that has parameters.
    fn parameter_list(&self, ty: Type) -> String {
        let is_switch = |at: usize| ty.is_special(Special::TensorView) && at == 1;
        let spell = |(at, parameter): (usize, &TypeParameter)| match *parameter {
            TypeParameter::Number(number) if is_switch(at) => (number != 0).to_string(),
            TypeParameter::Specialized(variable) if self[variable].name.is_empty() => "...".to_owned(),
            TypeParameter::Scalar(scalar) => scalar.name().to_owned(),
            TypeParameter::Number(number) => number.to_string(),
            TypeParameter::Specialized(variable) => self[self[variable].name].to_owned(),
        };
        let words: Vec<String> = self.types.parameters(ty).iter().enumerate().map(spell).collect();
        if words.is_empty() { String::new() } else { format!("<{}>", words.join(", ")) }
    }

    /// The value of an expression that is a constant.
    #[inline]
    pub fn as_constant(&self, expr: ExprId) -> Option<&Constant> {
        match self[expr].kind {
            ExprKind::Constant(id) => Some(&self.constants[id]),
            _ => None,
        }
    }

    /// The function that an expression names, for an intrinsic to call.
    #[inline]
    pub fn as_function(&self, expr: ExprId) -> Option<FunctionId> {
        let constant = self.as_constant(expr).filter(|constant| constant.ty.is_special(Special::Function))?;
        Some(FunctionId::from_index(constant.bits[0] as usize))
    }

    /// The functions that intrinsics are handed, and which so must stay functions.
    pub fn callbacks(&self) -> Vec<FunctionId> {
        let mut callbacks = Vec::new();
        for (_, function) in self.functions.iter() {
            visit_statements(&function.body, &mut |statement| {
                if let StmtKind::Intrinsic { .. } = statement.kind {
                    self.visit_callees(&statement.kind, |callee| callbacks.push(callee));
                }
            });
        }
        callbacks
    }

    /// Calls `visit` on the function that a statement calls, or on those that it hands to an intrinsic.
    #[inline]
    pub fn visit_callees(&self, statement: &StmtKind, mut visit: impl FnMut(FunctionId)) {
        match *statement {
            StmtKind::Call { function, .. } => visit(function),
            StmtKind::Intrinsic { arguments, .. } => {
                self[arguments].iter().filter_map(|&argument| self.as_function(argument)).for_each(visit);
            }
            _ => {}
        }
    }

    /// The type of the texel, if `ty` is what a [sparse](Texture) lookup gives.
    pub fn sparse_texel(&self, ty: Type) -> Option<Type> {
        match self.types.members(ty) {
            [code, texel] if code.ty == Type::INT && self.types.block(ty).is_none() => Some(texel.ty),
            _ => None,
        }
    }

    /// The operand of `texture` that has `role`.
    pub fn texture_operand(&self, texture: Texture, role: Role) -> Option<ExprId> {
        texture.roles.position(role).map(|at| self[texture.operands][at])
    }

    /// Calls `visit` on each operand of `kind`, in order.
    #[inline]
    pub fn visit_operands(&self, kind: &ExprKind, mut visit: impl FnMut(ExprId)) {
        let operands = match kind {
            ExprKind::Constant(_) | ExprKind::Variable(_) => return,
            ExprKind::Element(base, index) => &[*base, *index],
            ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) | ExprKind::Deref(base) => &[*base][..],
            ExprKind::Operation(_, operands) => operands,
            ExprKind::Construct(list) | ExprKind::Texture(Texture { operands: list, .. }) => &self[*list],
        };
        operands.iter().for_each(|&operand| visit(operand));
    }

    /// Calls `visit` on each node of a tree, parents first.
    pub fn visit_tree(&self, root: ExprId, visit: &mut impl FnMut(ExprId)) {
        visit(root);
        self.visit_operands(&self[root].kind, |operand| match self[operand].kind {
            // Half of all nodes are leaves, which need no call.
            ExprKind::Constant(_) | ExprKind::Variable(_) => visit(operand),
            _ => self.visit_tree(operand, visit),
        });
    }

    /// Calls `visit` on the root of each tree in a statement (an assignment's target too), but not in its blocks.
    #[inline]
    pub fn visit_roots(&self, statement: &StmtKind, mut visit: impl FnMut(ExprId)) {
        let roots = match statement {
            StmtKind::Assign { target, value, .. } => &[*target, *value],
            StmtKind::If { condition: root, .. } | StmtKind::Switch { selector: root, .. } => &[*root][..],
            StmtKind::Loop { break_if: root, .. } | StmtKind::Return(root) => root.as_slice(),
            StmtKind::Call { arguments, .. } | StmtKind::Intrinsic { arguments, .. } => &self[*arguments],
            StmtKind::Break | StmtKind::Continue | StmtKind::Discard => return,
        };
        roots.iter().for_each(|&root| visit(root));
    }

    /// What is left of `expr` when all `Element`s and `Member`s are taken off.
    #[inline]
    pub fn path_root(&self, mut expr: ExprId) -> ExprId {
        while let ExprKind::Element(base, _) | ExprKind::Member(base, _) = self[expr].kind {
            expr = base;
        }
        expr
    }

    /// Whether `expr` is a place.
    #[inline]
    pub fn is_place(&self, expr: ExprId) -> bool {
        matches!(self[self.path_root(expr)].kind, ExprKind::Variable(_) | ExprKind::Deref(_))
    }

    /// The variable that `expr` is, or is an element or member of.
    #[inline]
    pub fn root_variable(&self, expr: ExprId) -> Option<VarId> {
        match self[self.path_root(expr)].kind {
            ExprKind::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    /// The storage class of a place. What a reference points to is a buffer.
    #[inline]
    pub fn storage_of(&self, place: ExprId) -> Option<Storage> {
        match self[self.path_root(place)].kind {
            ExprKind::Variable(variable) => Some(self[variable].storage),
            ExprKind::Deref(_) => Some(Storage::Buffer),
            _ => None,
        }
    }

    /// Whether it is a block, or an array of them, that is reached through a descriptor or a shader record. That need not be valid unless
    /// the shader accesses it, so no pass may add an access.
    #[inline]
    pub fn is_bound_block(&self, id: VarId) -> bool {
        self[id].storage.has(StorageTraits::BOUND) && self.types.block(self[id].ty).is_some()
            || self[id].storage == Storage::ShaderRecord
    }

    /// Whether `node` reads an operand in the other invocations of its quad: a derivative, or a lookup that takes one.
    #[inline]
    pub fn takes_derivative(&self, node: &ExprKind) -> bool {
        match *node {
            ExprKind::Operation(op, _) => op.has(Properties::DERIVATIVE),
            ExprKind::Texture(Texture { op, roles, .. }) => op.has_implicit_lod(roles) && self.has_quads(),
            _ => false,
        }
    }

    /// Whether `expr` may be evaluated where the source would have skipped it: it has no index that could be out of
    /// range, no integer division, and no access to a buffer, a uniform block or a texture.
    pub fn is_safe_to_speculate(&self, expr: ExprId) -> bool {
        let Expr { kind, ty, .. } = &self[expr];
        let mut safe = match *kind {
            ExprKind::Variable(variable) => {
                !self[variable].storage.has(StorageTraits::SHARED) && !self.is_bound_block(variable)
            }
            ExprKind::Element(base, index) => {
                let count = self.types.part_count(self.ty(base));
                self.as_constant(index).and_then(Constant::as_index).zip(count).is_some_and(|(at, count)| at < count)
            }
            ExprKind::Operation(op, _) => {
                !(op.has(Properties::INDEXES) || op.has(Properties::DIVIDES) && ty.is_integer())
            }
            ExprKind::Deref(_) | ExprKind::Texture(_) => false,
            _ => true,
        };
        self.visit_operands(kind, |operand| safe = safe && self.is_safe_to_speculate(operand));
        safe
    }

    /// The functions that the entry point reaches (all of them if there is none), each after those that it calls.
    pub fn callees_first(&self) -> Vec<FunctionId> {
        if self.functions.len() == 1 && self.entry.is_some() {
            return Vec::from_iter(self.entry);
        }
        let mut order = Vec::with_capacity(self.functions.len());
        let mut seen = self.functions.side_table(false);
        let roots = self.functions.ids().rev().filter(|&id| self.entry.is_none_or(|entry| entry == id));
        let mut pending: Vec<_> = roots.map(|id| (id, false)).collect();
        while let Some((id, callees_are_done)) = pending.pop() {
            if callees_are_done {
                order.push(id);
            } else if !std::mem::replace(&mut seen[id], true) {
                pending.push((id, true));
                let first_callee = pending.len();
                crate::visit_statements(&self[id].body, &mut |statement| {
                    self.visit_callees(&statement.kind, |callee| pending.push((callee, false)));
                });
                pending[first_callee..].reverse();
            }
        }
        order
    }
}

macro_rules! index {
    ($($id:ty => $item:ty: |$module:ident, $key:ident| $found:expr;)*) => {$(
        impl Index<$id> for Module {
            type Output = $item;

            #[inline]
            fn index(&self, $key: $id) -> &$item {
                let $module = self;
                $found
            }
        }
    )*};
}

index! {
    ExprId => Expr: |module, id| &module.exprs[id];
    VarId => Variable: |module, id| &module.variables[id];
    FunctionId => Function: |module, id| &module.functions[id];
    ExprList => [ExprId]: |module, list| &module.lists[list.start as usize..][..list.len()];
    Name => str: |module, name| &module.names[name.start as usize..][..name.len as usize];
}
