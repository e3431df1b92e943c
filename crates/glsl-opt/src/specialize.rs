//! Fixing the value of a uniform or a specialization constant.

use glsl_ir::interpret::Inputs;
use glsl_ir::{
    Constant, Expr, ExprId, ExprKind, Layout, Length, Mode, ModeValue, Module, Storage, StorageTraits, Type, VarId,
    Variable, layout,
};

use crate::{Code, Components, Diagnostic, Error, ErrorKind, Shader, components};

/// What a name stands for: a variable, or one member of a block.
#[derive(Clone, Copy)]
struct Settable {
    variable: VarId,
    member: Option<u32>,
    ty: Type,
}

impl Settable {
    fn find(module: &Module, name: &str) -> Option<Self> {
        module.globals.iter().find_map(|&variable| {
            let Variable { name: own_name, ty, storage, ref decorations, .. } = module[variable];
            let is_uniform = storage.has(StorageTraits::RESOURCE) && storage.is_read_only();
            if !is_uniform || module.types.block(ty).is_none() {
                let can_be_set = is_uniform || decorations.get(Layout::ConstantId).is_some();
                return (can_be_set && &module[own_name] == name).then_some(Self { variable, member: None, ty });
            }
            let name =
                if own_name.is_empty() { name } else { name.strip_prefix(&module[own_name])?.strip_prefix('.')? };
            let (index, member) =
                (0..).zip(module.types.members(ty)).find(|(_, member)| &module[member.name] == name)?;
            Some(Self { variable, member: Some(index), ty: member.ty })
        })
    }

    fn is_read_by(self, module: &Module, expr: ExprId) -> bool {
        match (module[expr].kind, self.member) {
            (ExprKind::Variable(variable), None) => variable == self.variable,
            (ExprKind::Member(base, index), Some(member)) => {
                index == member && Self { member: None, ..self }.is_read_by(module, base)
            }
            _ => false,
        }
    }
}

impl Shader {
    /// Fixes the value of a uniform, of a member of a uniform or push-constant block, or of a specialization constant,
    /// so that [`Shader::optimize`] can fold it. `components` lists all of its numbers, as in `"1, 0.5, 0"` or
    /// `"true"`. Blocks keep their layout. The result is false if the shader has nothing of this name: an element, or
    /// a member of a struct, cannot be set alone.
    ///
    /// ```
    /// use glsl_opt::{Compiler, Source};
    ///
    /// let text = "#version 450
    ///     layout(binding = 0) uniform Material { bool glows; vec4 tint; } material;
    ///     layout(location = 0) out vec4 color;
    ///     void main() { color = material.glows ? exp(material.tint) : material.tint; }";
    /// let mut shader = Compiler::default().check(&Source::new("a.frag", text))?.into_shader()?;
    /// assert!(shader.set("material.glows", "false")?);
    /// shader.optimize();
    /// assert!(!shader.to_glsl()?.contains("exp"));
    /// # Ok::<(), glsl_opt::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the numbers do not fit its type, or make the length of an array less than 1.
    pub fn set(&mut self, name: &str, components: &str) -> Result<bool, Error> {
        let assignment = format!("{name}={components}");
        self.fix(name, &format!("`{assignment}`"), |module, _| {
            let mut inputs = Inputs::default();
            inputs.assign(module, &assignment).map_err(|error| Error::request(error.to_string()))?;
            Ok(inputs.values.into_values().flatten().collect())
        })
    }

    /// [`Shader::set`] with Rust's values: all components in order, a matrix column by column. Each must be of the
    /// shader's kind: a `bool`, an integer or a float. A float of the shader's own width keeps its bits, and any other
    /// is rounded to the nearest.
    ///
    /// ```
    /// use glsl_opt::{Compiler, Source};
    ///
    /// let text = "#version 450
    ///     layout(push_constant) uniform Material { vec3 tint; uint layers; };
    ///     layout(location = 0) out vec3 color;
    ///     void main() { color = tint * layers; }";
    /// let mut shader = Compiler::default().check(&Source::new("a.frag", text))?.into_shader()?;
    /// assert!(shader.set_value("tint", [1.0, 0.5, 0.0])? && shader.set_value("layers", 4)?);
    /// shader.optimize();
    /// assert!(shader.to_glsl()?.contains("vec3(4.0, 2.0, 0.0)"));
    /// # Ok::<(), glsl_opt::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the count or the kind of the components is wrong, an integer is out of range, or the length of an array
    /// becomes less than 1.
    pub fn set_value(&mut self, name: &str, value: impl Components) -> Result<bool, Error> {
        self.fix(name, &format!("this value of `{name}`"), |module, ty| components::bits(&value, module, name, ty))
    }

    /// `bits` gives the value for the type of `name`, and messages call it `subject`.
    fn fix(
        &mut self,
        name: &str,
        subject: &str,
        bits: impl FnOnce(&Module, Type) -> Result<Vec<u64>, Error>,
    ) -> Result<bool, Error> {
        if self.preshader().is_some() && Settable::find(&self.ir.internal, name).is_some() {
            if !self.rejoin_preshader() {
                return Err(Error::request(format!(
                    "`{name}` cannot be set after a pass on a shader with a preshader"
                )));
            }
            self.lower_once()?;
        }
        let module = &mut self.ir.internal;
        let Some(target) = Settable::find(module, name) else { return Ok(false) };
        if module.types.has_open_length(target.ty) {
            return Err(Error::request(format!("`{name}` cannot be set, for its length is not fixed")));
        }
        let value = Constant { ty: target.ty, bits: bits(module, target.ty)?.into_iter().collect() };
        if module[target.variable].storage == Storage::SpecConstant {
            let mut fixed = module.clone();
            fix_specialization_constant(&mut fixed, target.variable, &value);
            if let Some(owner) = without_elements(&fixed) {
                let message = format!("{subject} leaves an array in `{owner}` without elements");
                return Err(Error::new(ErrorKind::Invalid, vec![Diagnostic::without_place(Code::Invalid, message)]));
            }
            // The value may be one that a built-in function does not take.
            if let Err(faults) = glsl_ir::validate::validate(&fixed) {
                let blame = |fault: glsl_ir::validate::Error| {
                    Diagnostic::at(
                        Code::Invalid,
                        fault.span,
                        format!("with {subject}, {}", fault.message),
                        &self.origin.sources,
                    )
                };
                return Err(Error::new(ErrorKind::Invalid, faults.into_iter().map(blame).collect()));
            }
            *module = fixed;
        } else {
            replace(module, |module, expr| target.is_read_by(module, expr).then_some(&value));
        }
        Ok(true)
    }
}

/// The name of a variable or member whose type has a length that is now fixed, and not positive.
fn without_elements(module: &Module) -> Option<&str> {
    let is_empty = |length: VarId| {
        let value = module[length].initializer.filter(|_| module[length].decorations.get(Layout::ConstantId).is_none());
        value.and_then(|value| module.as_constant(value)).is_some_and(|value| value.component(0).int() < 1)
    };
    let dimensions = |ty| std::iter::successors(module.types.array(ty), |&(element, _)| module.types.array(element));
    let members =
        module.types.struct_ids().flat_map(|id| &module.types[id].members).map(|member| (member.name, member.ty));
    let mut declarations = module.variables.iter().map(|(_, variable)| (variable.name, variable.ty)).chain(members);
    let has_none = |ty| dimensions(ty).any(|(_, length)| matches!(length, Length::Specialized(id) if is_empty(id)));
    declarations.find(|&(_, ty)| has_none(ty)).map(|(name, _)| &module[name])
}

/// Puts a constant in the place of each expression that `value_of` has one for.
fn replace<'a>(module: &mut Module, value_of: impl Fn(&Module, ExprId) -> Option<&'a Constant>) {
    for expr in module.exprs.ids() {
        if let Some(value) = value_of(module, expr) {
            let kind = ExprKind::Constant(module.constants.intern(value.clone()));
            module.exprs[expr] = Expr { kind, ..module[expr] };
        }
    }
}

/// The variable stays, with no id, for the array types that it gives a length.
fn fix_specialization_constant(module: &mut Module, variable: VarId, value: &Constant) {
    let id = module[variable].decorations.get(Layout::ConstantId);
    for (axis, mode) in Mode::LOCAL_SIZE_IDS.into_iter().enumerate() {
        if module.modes.number(mode) == id {
            let mut size = module.modes.local_size();
            size[axis] = value.as_index().unwrap_or(1).max(1);
            module.modes.remove(mode);
            module.modes.set(Mode::LocalSize, ModeValue::Size(size));
        }
    }
    // An axis of `gl_WorkGroupSize` is a variable of its own, which may share the id.
    for global in module.globals.clone() {
        if module[global].decorations.get(Layout::ConstantId) == id {
            let own_value = value.component(0).convert(module[global].ty.scalar());
            module.variables[global].initializer = Some(module.constant(own_value));
            module.variables[global].decorations.remove(Layout::ConstantId);
        }
    }
    // What is computed from fixed constants alone is fixed too.
    let mut fixed = layout::specialize(module, |_| None);
    for &global in &module.globals {
        let mut is_open = module[global].decorations.get(Layout::ConstantId).is_some();
        if let Some(initializer) = module[global].initializer {
            module.visit_tree(initializer, &mut |expr| {
                is_open |= matches!(module[expr].kind, ExprKind::Variable(other) if !fixed.contains_key(&other));
            });
        }
        if is_open {
            fixed.remove(&global);
        }
    }
    for global in module.globals.clone() {
        if let Some(value) = fixed.get(&global) {
            module.variables[global].initializer = Some(module.constant(value.clone()));
        }
    }
    replace(module, |module, expr| match module[expr].kind {
        ExprKind::Variable(variable) => fixed.get(&variable),
        _ => None,
    });
}
