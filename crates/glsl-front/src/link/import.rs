//! Copies one shader's IR into another's module.

use glsl_ir::library::Takes;
use glsl_ir::{
    Block, Constant, Expr, ExprId, ExprKind, ExprList, Function, FunctionId, Id, Length, Member, Module, Name,
    Operands, SideTable, Span, StmtKind, Storage, Struct, StructId, Texture, Type, TypeKind, TypeParameter, VarId,
    Variable,
};
use smallvec::SmallVec;

/// What the ids of a source module stand for in a target module.
pub(super) struct Import<'a> {
    source: &'a Module,
    pub variables: SideTable<VarId, VarId>,
    structs: SideTable<StructId, StructId>,
    pub exprs: SideTable<ExprId, ExprId>,
    first_string: u32,
}

impl<'a> Import<'a> {
    /// Copies all expressions, and the variables and structs for which the target has no counterpart.
    pub fn new(
        source: &'a Module,
        target: &mut Module,
        known_variables: &SideTable<VarId, Option<VarId>>,
        known_structs: &SideTable<StructId, Option<StructId>>,
    ) -> Self {
        // Types name variables and variables name expressions, so all get their ids before any is filled in.
        let blank = Variable::new(Name::default(), Type::VOID, Storage::Local);
        let variables =
            known_variables.iter().map(|(_, known)| known.unwrap_or_else(|| target.variables.add(blank.clone())));
        let variables = variables.collect();
        let structs =
            known_structs.iter().map(|(_, known)| known.unwrap_or_else(|| target.types.add_struct(Struct::default())));
        let structs = structs.collect();
        let first_string = target.strings.len() as u32;
        target.strings.extend_from_slice(&source.strings);
        let mut import = Self { source, variables, structs, exprs: SideTable::default(), first_string };

        for (id, _) in known_structs.iter().filter(|(_, known)| known.is_none()) {
            let definition = import.definition(target, &source.types[id]);
            target.types.redefine_struct(import.structs[id], definition);
        }
        for (_, expr) in source.exprs.iter() {
            let copy = Expr { kind: import.expr(target, expr), ty: import.ty(target, expr.ty), ..*expr };
            import.exprs.add(target.exprs.add(copy));
        }
        for (id, _) in known_variables.iter().filter(|(_, known)| known.is_none()) {
            target.variables[import.variables[id]] = import.variable(target, &source[id]);
        }
        import
    }

    fn name(&self, target: &mut Module, name: Name) -> Name {
        target.add_name(&self.source[name])
    }

    pub fn ty(&self, target: &mut Module, ty: Type) -> Type {
        if let Some((element, length)) = self.source.types.array(ty) {
            let element = self.ty(target, element);
            let length =
                if let Length::Specialized(id) = length { Length::Specialized(self.variables[id]) } else { length };
            return target.types.array_of(element, length);
        }
        match ty.kind() {
            TypeKind::Struct(id) => Type::structure(self.structs[id]),
            TypeKind::Reference(id) => Type::reference(self.structs[id]),
            TypeKind::Special(kind) => {
                let import = |&parameter: &TypeParameter| match parameter {
                    TypeParameter::Specialized(id) => TypeParameter::Specialized(self.variables[id]),
                    TypeParameter::Scalar(_) | TypeParameter::Number(_) => parameter,
                };
                let parameters: Vec<_> = self.source.types.parameters(ty).iter().map(import).collect();
                target.types.special_of(kind, &parameters)
            }
            _ => ty,
        }
    }

    fn definition(&self, target: &mut Module, definition: &Struct) -> Struct {
        let member = |member: &Member| Member {
            name: self.name(target, member.name),
            ty: self.ty(target, member.ty),
            decorations: member.decorations.clone(),
        };
        let members = definition.members.iter().map(member).collect();
        Struct { name: self.name(target, definition.name), members, ..*definition }
    }

    fn variable(&self, target: &mut Module, variable: &Variable) -> Variable {
        Variable {
            name: self.name(target, variable.name),
            ty: self.ty(target, variable.ty),
            storage: variable.storage,
            decorations: variable.decorations.clone(),
            initializer: variable.initializer.map(|value| self.exprs[value]),
            span: Span::default(),
            loop_depth: variable.loop_depth,
        }
    }

    fn mapped(&self, exprs: &[ExprId]) -> SmallVec<[ExprId; 8]> {
        exprs.iter().map(|&expr| self.exprs[expr]).collect()
    }

    fn list(&self, target: &mut Module, list: ExprList) -> ExprList {
        target.add_list(&self.mapped(&self.source[list]))
    }

    fn expr(&self, target: &mut Module, expr: &Expr) -> ExprKind {
        match expr.kind {
            ExprKind::Constant(id) => {
                let constant = Constant { ty: self.ty(target, expr.ty), bits: self.source.constants[id].bits.clone() };
                ExprKind::Constant(target.constants.intern(constant))
            }
            ExprKind::Variable(variable) => ExprKind::Variable(self.variables[variable]),
            ExprKind::Element(base, index) => ExprKind::Element(self.exprs[base], self.exprs[index]),
            ExprKind::Member(base, index) => ExprKind::Member(self.exprs[base], index),
            ExprKind::Swizzle(base, lanes) => ExprKind::Swizzle(self.exprs[base], lanes),
            ExprKind::Deref(base) => ExprKind::Deref(self.exprs[base]),
            ExprKind::Construct(parts) => ExprKind::Construct(self.list(target, parts)),
            ExprKind::Operation(op, operands) => ExprKind::Operation(op, Operands::new(&self.mapped(&operands))),
            ExprKind::Texture(texture) => {
                ExprKind::Texture(Texture { operands: self.list(target, texture.operands), ..texture })
            }
        }
    }

    /// A copy of a function, whose calls go to the counterparts in `functions`.
    pub fn function(&self, target: &mut Module, id: FunctionId, functions: &[FunctionId]) -> Function {
        let function = &self.source[id];
        let variables = |ids: &[VarId]| ids.iter().map(|&id| self.variables[id]).collect();
        let mut body = function.body.clone();
        self.translate(target, &mut body, functions);
        Function {
            name: self.name(target, function.name),
            parameters: variables(&function.parameters),
            result: self.ty(target, function.result),
            locals: variables(&function.locals),
            body,
            span: Span::default(),
            subprogram: None,
            ..*function
        }
    }

    fn translate(&self, target: &mut Module, block: &mut Block, functions: &[FunctionId]) {
        for statement in block {
            statement.span = Span::default();
            self.translate_operands(target, &mut statement.kind, functions);
            statement.kind.blocks_mut().for_each(|inner| self.translate(target, inner, functions));
        }
    }

    fn translate_operands(&self, target: &mut Module, statement: &mut StmtKind, functions: &[FunctionId]) {
        let translate = |expr: &mut ExprId| *expr = self.exprs[*expr];
        match statement {
            StmtKind::Assign { target, value, .. } => [target, value].into_iter().for_each(translate),
            StmtKind::If { condition: root, .. } | StmtKind::Switch { selector: root, .. } => translate(root),
            StmtKind::Loop { break_if: root, .. } | StmtKind::Return(root) => root.iter_mut().for_each(translate),
            StmtKind::Call { function, arguments, result } => {
                *function = functions[function.index()];
                *arguments = self.list(target, *arguments);
                *result = result.map(|result| self.variables[result]);
            }
            StmtKind::Intrinsic { intrinsic, arguments, result } => {
                let mut operands = self.mapped(&self.source[*arguments]);
                for (_, operand) in
                    operands.iter_mut().enumerate().filter(|&(at, _)| intrinsic.takes(at) == Takes::String)
                {
                    let index =
                        target.as_constant(*operand).and_then(Constant::as_index).expect("a string is its index");
                    *operand = target.constant(self.first_string + index);
                }
                *arguments = target.add_list(&operands);
                *result = result.map(|result| self.variables[result]);
            }
            StmtKind::Break | StmtKind::Continue | StmtKind::Discard => {}
        }
    }
}
