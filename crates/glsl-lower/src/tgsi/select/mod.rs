//! Instruction selection: turns the entry point's statements into instructions over virtual registers.
//!
//! An expression becomes a [`Value`], which says where each of its components is. Swizzles, constructors, negation
//! and `abs` only change that list, so they cost nothing until an instruction needs one register for several lanes.

mod arithmetic;
mod emit;
mod intrinsic;
mod logic;
mod memory;
mod place;
mod texture;
mod value;

use glsl_ir::{
    ConstId, Expr, ExprId, ExprKind, Flags, Intrinsic, Module, Scalar, SideTable, Span, Stage, Stmt, StmtKind, Storage,
    Type, VarId, WriteMask,
};
use hashbrown::HashMap;

use self::emit::Addresses;
use self::place::Place;
use self::value::{Channel, Value};
use super::interface::is_staged;
use super::opcode::Opcode;
use super::program::{Instruction, Program};
use super::{Options, Shader, lacking, too_many};
use crate::Unsupported;

/// How many instructions and virtual registers a program may have before its moves are coalesced.
const MAX_INSTRUCTIONS: u32 = 1 << 20;

type Result<T> = std::result::Result<T, Unsupported>;

pub(super) fn select(shader: &Shader<'_>, options: Options) -> Result<Program> {
    let mut selector = Selector {
        shader,
        module: shader.module,
        options,
        span: shader.main.span,
        is_precise: false,
        program: Program::default(),
        value_sizes: Vec::new(),
        homes: shader.module.variables.side_table(Home::Undecided),
        named_values: Vec::new(),
        tables: HashMap::new(),
        prologue: Vec::new(),
        addresses: Addresses::default(),
    };
    selector.program.instructions.reserve(shader.module.exprs.len().min(1 << 14) / 4);
    selector.initialize_globals()?;
    selector.block(&shader.main.body)?;
    if shader.module.stage != Stage::Geometry {
        selector.copy_out_staged()?;
    }
    selector.control(Opcode::End);
    selector.program.instructions.splice(..0, selector.prologue);
    Ok(selector.program)
}

/// Where a local, a private variable or a staged output is.
#[derive(Clone, Copy)]
enum Home {
    Undecided,
    /// It names the value that starts here in `named_values`.
    Value(u32),
    /// In the virtual registers from this one on.
    Registers(u32),
    /// In the array of this number.
    Array(u32),
}

struct Selector<'s> {
    shader: &'s Shader<'s>,
    module: &'s Module,
    options: Options,
    /// That of the current statement.
    span: Span,
    /// Whether the instructions now emitted compute a `precise` value, or an `invariant` one: Mesa marks both.
    is_precise: bool,
    program: Program,
    /// How many lanes each virtual register has, if it is a value.
    value_sizes: Vec<u8>,
    homes: SideTable<VarId, Home>,
    named_values: Vec<Channel>,
    /// The arrays that hold the constants which are indexed.
    tables: HashMap<ConstId, Place>,
    /// Fills them.
    prologue: Vec<Instruction>,
    addresses: Addresses,
}

impl Selector<'_> {
    fn initialize_globals(&mut self) -> Result<()> {
        for &variable in &self.module.globals {
            if let (Storage::Private, Some(initializer)) =
                (self.module[variable].storage, self.module[variable].initializer)
            {
                let (place, value) = (self.variable_place(variable)?, self.value(initializer)?);
                self.store(&place, None, value)?;
            }
        }
        Ok(())
    }

    fn copy_out_staged(&mut self) -> Result<()> {
        for &variable in &self.module.globals {
            if is_staged(self.module, variable, self.shader.usages[variable]) {
                let (temporaries, port) = (self.variable_place(variable)?, self.port_place(variable)?);
                let value = self.load(&temporaries)?;
                self.store(&port, None, value)?;
            }
        }
        Ok(())
    }

    fn block(&mut self, block: &[Stmt]) -> Result<()> {
        for statement in block {
            self.span = statement.span;
            match &statement.kind {
                StmtKind::If { condition, then, otherwise, .. } => self.branch(*condition, then, otherwise)?,
                StmtKind::Loop { body, continuing, break_if, .. } => self.repeat(body, continuing, *break_if)?,
                other => self.simple_statement(other)?,
            }
        }
        Ok(())
    }

    /// Kept out of line, so that the frames of nested blocks stay small.
    #[inline(never)]
    fn simple_statement(&mut self, statement: &StmtKind) -> Result<()> {
        match *statement {
            StmtKind::Assign { target, mask, value } => self.assign(target, mask, value)?,
            StmtKind::Intrinsic { intrinsic, arguments, result } => {
                let value = self.intrinsic(intrinsic, &self.module[arguments])?;
                result.map_or(Ok(()), |result| self.assign_variable(result, value))?;
            }
            StmtKind::Break => self.control(Opcode::Brk),
            StmtKind::Discard => self.push(Instruction::effect(Opcode::Kill, &[])),
            StmtKind::Return(_)
                if self.shader.main.body.last().is_some_and(|last| std::ptr::eq(&last.kind, statement)) => {}
            _ => return Err(lacking("calls, `switch`, `continue` and early returns: lower them first", self.span)),
        }
        self.check_length()
    }

    fn check_length(&self) -> Result<()> {
        let is_too_long = self.program.temporaries.max(self.program.instructions.len() as u32) > MAX_INSTRUCTIONS;
        if is_too_long { Err(too_many("instructions", MAX_INSTRUCTIONS, self.span)) } else { Ok(()) }
    }

    fn branch(&mut self, condition: ExprId, then: &[Stmt], otherwise: &[Stmt]) -> Result<()> {
        if let (
            [Stmt { kind: StmtKind::Discard | StmtKind::Intrinsic { intrinsic: Intrinsic::Terminate, .. }, .. }],
            _,
        ) = (then, otherwise)
        {
            self.discard_if(condition)?;
            return self.block(otherwise);
        }
        let is_inverted = self.begin_if(condition, then.is_empty(), otherwise.is_empty())?;
        let (first, second) = if is_inverted { (otherwise, then) } else { (then, otherwise) };
        self.block(first)?;
        if !second.is_empty() {
            self.control(Opcode::Else);
            self.block(second)?;
        }
        self.control(Opcode::Endif);
        Ok(())
    }

    fn repeat(&mut self, body: &[Stmt], continuing: &[Stmt], break_if: Option<ExprId>) -> Result<()> {
        self.control(Opcode::Bgnloop);
        self.block(body)?;
        self.block(continuing)?;
        if let Some(condition) = break_if {
            self.branch(condition, &[StmtKind::Break.at(self.span)], &[])?;
        }
        self.control(Opcode::Endloop);
        Ok(())
    }

    fn assign(&mut self, target: ExprId, mask: Option<WriteMask>, value: ExprId) -> Result<()> {
        let value = self.value(value)?;
        if let (ExprKind::Variable(variable), None) = (self.module[target].kind, mask) {
            return self.assign_variable(variable, value);
        }
        let place = self.place(target)?;
        self.store(&place, mask, value)
    }

    fn assign_variable(&mut self, id: VarId, mut value: Value) -> Result<()> {
        let variable = &self.module[id];
        if !(variable.ty.is_numeric() && self.shader.usages[id].is_single_value) {
            let place = self.variable_place(id)?;
            return self.store(&place, None, value);
        }
        for column in value.chunks_mut(variable.ty.rows().into()) {
            self.settle(column, variable.ty.scalar());
        }
        self.homes[id] = Home::Value(self.named_values.len() as u32);
        self.named_values.extend(value);
        Ok(())
    }

    fn value(&mut self, expr: ExprId) -> Result<Value> {
        let module = self.module;
        let Expr { kind, ty, flags, .. } = module[expr];
        self.check_type(ty)?;
        match kind {
            ExprKind::Constant(id) => self.constant(&module.constants[id]),
            ExprKind::Variable(_) | ExprKind::Element(..) | ExprKind::Member(..) => self.read(expr),
            ExprKind::Deref(_) => Err(lacking("buffer references", self.span)),
            ExprKind::Swizzle(base, lanes) => {
                let base = self.value(base)?;
                Ok(lanes.iter().map(|&lane| base[usize::from(lane)]).collect())
            }
            ExprKind::Construct(parts) => {
                let mut value = Value::new();
                for &part in &module[parts] {
                    value.extend_from_slice(&self.value(part)?);
                }
                Ok(value)
            }
            ExprKind::Operation(op, operands) => {
                let outer = std::mem::replace(&mut self.is_precise, flags.intersects(Flags::EXACT));
                let value = self.operation(op, &operands, ty);
                self.is_precise = outer;
                value
            }
            ExprKind::Texture(texture) => self.texture(texture, ty),
        }
    }

    fn check_type(&self, ty: Type) -> Result<()> {
        match ty.scalar() {
            Scalar::Bool | Scalar::I32 | Scalar::U32 | Scalar::F32 | Scalar::F64 => Ok(()),
            _ if ty.is_aggregate() => self.register_count(ty).map(drop),
            scalar if ty.is_numeric() => {
                let kind = if scalar.is_float() { "floats" } else { "integers" };
                Err(lacking(format_args!("{}-bit {kind} (`{ty}`)", scalar.width()), self.span))
            }
            _ => Err(lacking(format_args!("values of type `{}`", self.module.type_name(ty)), self.span)),
        }
    }

    /// Whether an instruction may stand for `expr` that rounds less often, or treats NaN otherwise.
    fn is_relaxed(&self, expr: ExprId) -> bool {
        !(self.options.strict_float || self.is_precise || self.module[expr].flags.intersects(Flags::EXACT))
    }
}
