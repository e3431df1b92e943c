//! A back end of your own: lowers a shader for a small machine, and walks the IR to write that machine's assembly.

use glsl_opt::ir::{ExprId, Expression, Layout, Module, Op, Statement, StatementKind, Storage, VarId};
use glsl_opt::{Compiler, Feature, Lacks, Source};

const SHADER: &str = "#version 450
layout(binding = 0) uniform sampler2D image;
layout(binding = 1) uniform Fog { vec3 tint; float density[4]; };
layout(location = 0) in vec3 position;
layout(location = 1) flat in int layer;
layout(location = 0) out vec4 color;

vec3 fogged(vec3 light) { return mix(light, tint, density[layer] * position.z); }

void main() {
    color = texture(image, position.xy);
    if (color.a < 0.5) discard;
    color.rgb = fogged(color.rgb);
}";

const MACHINE_LACKS: Lacks = Lacks::NOTHING
    .features(&[Feature::Calls, Feature::EarlyReturn, Feature::Switch, Feature::Aggregates, Feature::MatrixOperations])
    .operations(&[Op::Lrp]);

type Written<T = ()> = Result<T, String>;

struct Writer<'a> {
    module: &'a Module,
    locals: Vec<VarId>,
    lines: Vec<String>,
}

impl Writer<'_> {
    /// Writes an instruction, and names its result after its line.
    fn emit(&mut self, instruction: &str, operands: &[ExprId]) -> Written<String> {
        let operands = operands.iter().map(|&operand| self.value(operand)).collect::<Written<Vec<_>>>()?;
        let result = format!("r{}", self.lines.len());
        self.lines.push(format!("{result} = {instruction} {}", operands.join(", ")));
        Ok(result)
    }

    fn variable(&self, id: VarId) -> Written<String> {
        let variable = self.module.variable(id);
        let (file, number) = match variable.storage {
            Storage::Input => ("in", variable.decorations.layout(Layout::Location)),
            Storage::Output => ("out", variable.decorations.layout(Layout::Location)),
            Storage::Uniform => ("resource", variable.decorations.layout(Layout::Binding)),
            _ => ("local", self.locals.iter().position(|&local| local == id).map(|at| at as u32)),
        };
        Ok(format!("{file}{}", number.ok_or(format!("`{}` has no register", variable.name))?))
    }

    fn value(&mut self, expr: ExprId) -> Written<String> {
        if let Some(address) = self.module.address(expr).filter(|address| address.block != expr) {
            let mut load = format!("load {} + {}", self.value(address.block)?, address.offset);
            for (index, stride) in address.indices {
                load += &format!(" + {} * {stride}", self.value(index)?);
            }
            return self.emit(&load, &[]);
        }
        match self.module.expression(expr) {
            Expression::Constant(constant) if let Some(numbers) = constant.numbers() => Ok(format!("{numbers:?}")),
            Expression::Variable(id) => self.variable(id),
            Expression::Swizzle(base, lanes) => {
                let lanes: String = lanes.iter().map(|&lane| ['x', 'y', 'z', 'w'][usize::from(lane)]).collect();
                Ok(format!("{}.{lanes}", self.value(base)?))
            }
            Expression::Construct(parts) => self.emit("gather", &parts),
            Expression::Operation(op, operands) => self.emit(op.name(), &operands),
            Expression::Texture(op, operands) if operands.len() == 2 => {
                self.emit(op.name(), &self.module.operands(expr))
            }
            other => Err(format!("this machine has no {other:?}")),
        }
    }

    fn block(&mut self, block: &[Statement]) -> Written {
        for statement in block {
            let line = match &statement.kind {
                &StatementKind::Assign { target, mask, value } => {
                    let mask = mask.map_or(String::new(), |mask| format!(" under {mask:04b}"));
                    format!("{}{mask} = {}", self.value(target)?, self.value(value)?)
                }
                StatementKind::If { condition, then, otherwise } => {
                    let condition = self.value(*condition)?;
                    self.lines.push(format!("if {condition}"));
                    self.block(then)?;
                    self.lines.push("else".into());
                    self.block(otherwise)?;
                    "end".into()
                }
                StatementKind::Discard => "kill".into(),
                other => return Err(format!("this machine has no {other:?}")),
            };
            self.lines.push(line);
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let shader = Compiler::default().compile(&Source::new("fog.frag", SHADER))?.lower(&MACHINE_LACKS)?;

    let module = shader.ir();
    let main = module.entry().ok_or("there is no `main`")?;
    let mut writer = Writer { module, locals: module.function(main).locals, lines: Vec::new() };
    writer.block(&module.body(main))?;
    let assembly = writer.lines.join("\n");
    println!("{assembly}");
    assert!(assembly.contains("load resource1 + 16 + in1 * 16") && !assembly.contains("lrp"));
    Ok(())
}
