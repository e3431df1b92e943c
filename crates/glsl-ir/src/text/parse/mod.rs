//! From S-expressions to a module: the top level, types and declarations.

mod expression;
mod header;
mod spirv;
mod statement;
mod subroutine;

use hashbrown::HashMap;

use super::sexpr::{Item, Items, Parsed};
use super::{DEFAULT_STAGE, spelling};
use crate::spirv::SpirvRange;
use crate::validate::MAX_TYPE_DEPTH;
use crate::{
    BuiltIn, Decorations, ExprId, Flags, Function, FunctionId, Hint, ImageFormat, Layout, Length, Member, Module, Name,
    Packing, Qualifiers, Scalar, Special, Storage, Struct, StructId, Type, TypeParameter, VarId, Variable,
};

/// What each name in one name space stands for.
type Scope<'t, T> = HashMap<&'t str, T>;

struct Parser<'t> {
    module: Module,
    structs: Scope<'t, StructId>,
    /// The members of each struct that is complete.
    members: HashMap<StructId, Scope<'t, u32>>,
    globals: Scope<'t, VarId>,
    functions: Scope<'t, FunctionId>,
    /// The parameters and locals of the function that is being read.
    scope: Scope<'t, VarId>,
    locals: Vec<VarId>,
    /// The type of its first `return` with a value.
    returned: Option<Type>,
}

pub(super) fn module(mut items: Items<'_>) -> Parsed<Module> {
    let mut module = Module::new(DEFAULT_STAGE);
    header::read(&mut items, &mut module)?;
    let (structs, members, globals, functions, scope, locals, returned) = Default::default();
    let mut parser = Parser { module, structs, members, globals, functions, scope, locals, returned };
    // Names come first, for calls, references and array lengths may look ahead.
    items.clone().try_for_each(|item| parser.declare(item))?;
    parser.module.entry = parser.functions.get("main").copied();
    items.try_for_each(|item| parser.define(item))?;
    Ok(parser.module)
}

fn bind<'t, T>(scope: &mut Scope<'t, T>, name: Item<'t>, value: T) -> Parsed<()> {
    match scope.insert(name.text(), value) {
        Some(_) => Err(name.error(format_args!("`{}` is declared twice", name.text().escape_debug()))),
        None => Ok(()),
    }
}

fn look_up<T: Copy>(scope: &Scope<'_, T>, item: Item<'_>, wanted: &str) -> Parsed<T> {
    item.word(wanted, |name| scope.get(name).copied())
}

impl<'t> Parser<'t> {
    fn name(&mut self, item: Item<'t>) -> Parsed<Name> {
        let name =
            item.word("a name", |atom| spelling::unescape_name(atom).filter(|_| spelling::literal(atom).is_none()))?;
        Ok(self.module.add_name(&name))
    }

    fn declare(&mut self, item: Item<'t>) -> Parsed<()> {
        let (head, mut rest) = item.as_form().ok_or_else(|| item.unexpected("a declaration"))?;
        match head {
            "string" | "entry" | "spirv" | "subroutine" | "subroutine_uniform" => Ok(()),
            "struct" | "block" => {
                bind(&mut self.structs, rest.expect("a name")?, self.module.types.add_struct(Struct::default()))
            }
            "function" | "prototype" => {
                let id = self.module.functions.add(Function::new(Name::default(), Type::VOID));
                bind(&mut self.functions, rest.expect("a name")?, id)
            }
            _ => {
                let storage = Storage::from_name(head).ok_or_else(|| item.unexpected("a declaration"))?;
                let id = self.module.add_global(Variable::new(Name::default(), Type::VOID, storage));
                rest.expect("a type")?;
                bind(&mut self.globals, rest.expect("a name")?, id)
            }
        }
    }

    fn define(&mut self, item: Item<'t>) -> Parsed<()> {
        let (head, mut rest) = item.as_form().ok_or_else(|| item.unexpected("a declaration"))?;
        match head {
            "string" => self.module.strings.push(header::string(rest.only("a string")?)?),
            "spirv" => self.spirv(rest)?,
            "subroutine" => self.subroutine(rest)?,
            "subroutine_uniform" => self.subroutine_uniform(rest)?,
            "entry" => {
                self.module.entry = rest.next().map(|name| look_up(&self.functions, name, "a function")).transpose()?;
                rest.finish()?;
            }
            "struct" | "block" => self.structure(rest, head == "block")?,
            "function" | "prototype" => self.function(item, rest, head == "function")?,
            _ => {
                let id = look_up(&self.globals, rest.clone().nth(1).unwrap_or(item), "a name")?;
                self.module.variables[id] = self.variable(item, rest, self.module[id].storage)?.1;
            }
        }
        Ok(())
    }

    fn structure(&mut self, mut items: Items<'t>, is_block: bool) -> Parsed<()> {
        let name = items.expect("a name")?;
        let packing = items.optional_word(Packing::from_name);
        let mut definition = Struct { name: self.name(name)?, is_block, packing, ..Struct::default() };
        if let Some(mut clause) = items.clause("buffer_reference_align") {
            definition.reference_align = Some(clause.number()?);
            clause.finish()?;
        }
        let mut names = Scope::new();
        for item in items {
            let parts = item.as_list().ok_or_else(|| item.unexpected("a member"))?;
            let (name, member) = self.variable(item, parts, Storage::Private)?;
            if member.initializer.is_some() {
                return Err(item.error("a member has no initializer"));
            }
            bind(&mut names, name, definition.members.len() as u32)?;
            definition.members.push(Member { name: member.name, ty: member.ty, decorations: member.decorations });
        }
        let id = look_up(&self.structs, name, "a name")?;
        self.module.types.redefine_struct(id, definition);
        self.members.insert(id, names);
        self.shallow(Type::structure(id), name).map(drop)
    }

    fn function(&mut self, item: Item<'t>, mut items: Items<'t>, is_defined: bool) -> Parsed<()> {
        let name = items.expect("a name")?;
        let mut function = Function { is_defined, span: item.span(), ..Function::new(self.name(name)?, Type::VOID) };
        for parameter in items.list("the parameters")? {
            let mut parts = parameter.as_list().ok_or_else(|| parameter.unexpected("a parameter"))?;
            let direction = parts.optional_word(|word| Storage::from_name(word).filter(|_| DIRECTIONS.contains(&word)));
            let (name, variable) = self.variable(parameter, parts, direction.unwrap_or(Storage::InParameter))?;
            function.parameters.push(self.add_to_scope(name, variable)?);
        }
        function.hint = items.optional_word(Hint::from_name);
        if let Some(mut clause) = items.clause("result") {
            self.returned = Some(self.ty(clause.expect("a type")?)?);
            function.result_flags =
                clause.map(|item| item.word("a flag", spelling::flag::<Flags>)).collect::<Parsed<_>>()?;
        }
        function.body = self.block(items, 0)?;
        function.result = self.returned.take().unwrap_or(Type::VOID);
        function.locals = std::mem::take(&mut self.locals);
        self.scope = Scope::new();
        self.module.functions[look_up(&self.functions, name, "a name")?] = function;
        Ok(())
    }

    fn add_to_scope(&mut self, name: Item<'t>, variable: Variable) -> Parsed<VarId> {
        let id = self.module.variables.add(variable);
        if self.module[id].storage == Storage::Local {
            self.locals.push(id);
        }
        bind(&mut self.scope, name, id).map(|()| id)
    }

    /// Reads `TYPE NAME DECORATION...` from `items`, which are part of `whole`.
    fn variable(&mut self, whole: Item<'t>, mut items: Items<'t>, storage: Storage) -> Parsed<(Item<'t>, Variable)> {
        let ty = self.ty(items.expect("a type")?)?;
        let name = items.expect("a name")?;
        let mut variable = Variable { span: whole.span(), ..Variable::new(self.name(name)?, ty, storage) };
        for item in items {
            match item.as_form() {
                Some(("init", value)) => variable.initializer = Some(self.root(value)?),
                _ => decorate(&mut variable.decorations, item, &self.module[variable.name])?,
            }
        }
        Ok((name, variable))
    }

    /// The one expression that is left in `items`.
    fn root(&mut self, items: Items<'t>) -> Parsed<ExprId> {
        self.expression(items.only("an expression")?, 0)
    }

    fn ty(&mut self, whole: Item<'t>) -> Parsed<Type> {
        let (mut item, mut lengths) = (whole, Vec::new());
        while let Some(("array", mut rest)) = item.as_form() {
            item = rest.expect("a type")?;
            lengths.push(rest.next().map_or(Ok(Length::Unsized), |length| self.length(length))?);
            rest.finish()?;
        }
        let leaf = match (item.as_form(), item.as_atom().and_then(|name| self.structs.get(name))) {
            (Some(("reference", rest)), _) => {
                Type::reference(look_up(&self.structs, rest.only("a block")?, "a block")?)
            }
            (Some((head, rest)), _) if let Some(kind) = Special::from_name(head) => {
                let parameters = rest.map(|item| self.type_parameter(item)).collect::<Parsed<Vec<_>>>()?;
                self.module.types.special_of(kind, &parameters)
            }
            (_, Some(id)) if self.members.contains_key(id) => Type::structure(*id),
            (_, Some(_)) => return Err(item.error("this struct is not complete yet")),
            _ => item.word("a type", spelling::built_in_type)?,
        };
        let ty = lengths.iter().rev().fold(leaf, |element, &length| self.module.types.array_of(element, length));
        self.shallow(ty, whole)
    }

    fn length(&self, item: Item<'t>) -> Parsed<Length> {
        let specialized = |name| self.globals.get(name).copied().map(Length::Specialized);
        item.word("a length", |word| word.parse().ok().map(Length::Fixed).or_else(|| specialized(word)))
    }

    fn type_parameter(&self, item: Item<'t>) -> Parsed<TypeParameter> {
        item.word("a parameter of a type", |word| {
            let scalar = || Scalar::from_name(word).map(TypeParameter::Scalar);
            let specialized = || self.globals.get(word).copied().map(TypeParameter::Specialized);
            word.parse().ok().map(TypeParameter::Number).or_else(specialized).or_else(scalar)
        })
    }

    fn shallow(&self, ty: Type, item: Item<'t>) -> Parsed<Type> {
        if self.module.types.depth(ty) > MAX_TYPE_DEPTH {
            return Err(item.error(format_args!("types nest deeper than {MAX_TYPE_DEPTH}")));
        }
        Ok(ty)
    }
}

/// The words that may start a parameter.
pub(super) const DIRECTIONS: [&str; 3] = ["in", "out", "inout"];

fn decorate(decorations: &mut Decorations, item: Item<'_>, name: &str) -> Parsed<()> {
    let (word, mut rest) = item.as_option().ok_or_else(|| item.unexpected("a qualifier"))?;
    if let Some(flag) = spelling::flag::<Flags>(word).filter(|&flag| flag != Flags::INVARIANT) {
        decorations.flags |= flag;
    } else if let Some(qualifier) = spelling::flag::<Qualifiers>(word) {
        decorations.qualifiers |= qualifier;
    } else if let Some(format) = ImageFormat::from_name(word) {
        decorations.format = Some(format);
    } else if let Some(layout) = Layout::from_name(word) {
        decorations.set(layout, rest.number()?);
    } else if word == "spirv" {
        let mut index = || rest.word("an index", |word| word.parse().ok());
        decorations.spirv = SpirvRange { start: index()?, end: index()? };
    } else if word == "built_in" {
        let named = rest.optional_word(BuiltIn::from_name).or(BuiltIn::from_name(name));
        decorations.built_in = Some(named.ok_or_else(|| item.error("there is no such built-in"))?);
    } else {
        return Err(item.unexpected("a qualifier"));
    }
    rest.finish()
}
