//! Cooperative matrices of 8 by 8, in a workgroup of one subgroup.
//!
//! They have statements of their own, which branch only on what is the same in all invocations. Nothing depends on
//! which invocation holds which component. Their floats are integers, and `tame` cuts them down before they could round.

use std::rc::Rc;

use super::interface::{TILE_BINDING, buffer, declarations};
use super::{Generator, Role, Variable};
use crate::layout::{Layout, Packing};
use crate::number::{Class, FLOAT, HALF, INT, Number, Scalar, UINT};
use crate::outcome::Tolerance;
use crate::tape::Span;
use crate::types::Type;

/// The components of factors and of their sums.
pub(super) const COMPONENTS: [[Scalar; 2]; 3] = [
    [HALF, FLOAT],
    [Scalar { class: Class::Signed, bits: 8 }, INT],
    [Scalar { class: Class::Unsigned, bits: 8 }, UINT],
];

const SIDE: u8 = 8;
const TILE: u8 = SIDE * SIDE;
const DEEPEST_NESTING: u32 = 4;
const LAYOUTS: [&str; 2] = ["gl_CooperativeMatrixLayoutRowMajor", "gl_CooperativeMatrixLayoutColumnMajor"];

/// A matrix's part in a product.
#[derive(Clone, Copy, PartialEq)]
struct Usage {
    /// The macro for its type.
    ty: &'static str,
    constant: &'static str,
    /// Which of the two kinds of components it has, and the ending of the arrays that hold those.
    components: usize,
    arrays: &'static str,
    /// The variables, members and elements of its type.
    places: &'static [&'static str],
    /// A float in a variable is at most two to the first power. One at most two to the second can be squared.
    stored_bits: u8,
    operand_bits: u8,
}

const A: Usage = Usage {
    ty: "MatA",
    constant: "gl_MatrixUseA",
    components: 0,
    arrays: "factors",
    places: &["ma", "pair.a"],
    stored_bits: 3,
    operand_bits: 5,
};
const B: Usage = Usage { ty: "MatB", constant: "gl_MatrixUseB", places: &["mb"], ..A };
const C: Usage = Usage {
    ty: "MatC",
    constant: "gl_MatrixUseAccumulator",
    components: 1,
    arrays: "sums",
    places: &["mc", "kept", "mcs[0]", "mcs[1]", "mcs[dials.w & 1]", "pair.c"],
    stored_bits: 11,
    operand_bits: 12,
};

/// The text of a matrix, and the power of two that its floats do not exceed.
type Value = (String, u8);

impl Generator<'_> {
    fn component(&self, usage: Usage) -> Scalar {
        self.palette.matrices.expect("the program has matrices")[usage.components]
    }

    pub(super) fn matrix_interface(&mut self) {
        if self.palette.matrices.is_none() {
            return;
        }
        let (id, mut side) = (self.tape.label(), SIDE.to_string());
        if self.program.profile.vulkan && self.tape.chance(25) {
            side = format!("k{id}");
            self.declare(format_args!("layout(constant_id = {id}) const int {side} = 16;"));
            self.program.specializations.push((id, Number::new(INT, SIDE.into())));
        }
        self.declare(format_args!("#define Mat(T, use) coopmat<T, gl_ScopeSubgroup, {side}, {side}, use>"));
        for usage @ Usage { ty, constant, .. } in [A, B, C] {
            let component = Type::from(self.component(usage));
            self.declare(format_args!("#define {ty} Mat({component}, {constant})"));
        }
        let [factor, sum] = [A, C].map(|usage| Type::from(self.component(usage)));
        self.declare(format_args!("shared {factor} shared_factors[{TILE}]; shared {sum} shared_sums[{TILE}];"));
        self.declare(format_args!("struct Pair {{ MatA a; MatC c; }};"));
        // lavapipe 26.2, which judges exact programs, loses what a global matrix held when it is copied and then written.
        if !self.is_exact() {
            self.declare(format_args!("MatC kept;"));
        }
        [A, B, C].into_iter().for_each(|usage| self.matrix_functions(usage));
    }

    fn matrix_functions(&mut self, usage: Usage) {
        let (Usage { ty, arrays, .. }, scalar) = (usage, self.component(usage));
        let limit = Number::new(scalar, f64::from(1 << usage.stored_bits));
        let tamed = if scalar.is_float() {
            format!("mod(m[i], {limit})")
        } else {
            format!("m[i] ^ {}", Number::new(scalar, 5.0))
        };
        let layout = self.tape.pick(&LAYOUTS);
        self.line(format_args!(
            "{ty} tame({ty} m) {{ for (int i = 0; i < m.length(); i++) m[i] = {tamed}; return m; }}"
        ));
        self.line(format_args!("{ty} either(bool first, {ty} m, const {ty} n) {{ if (first) return m; return n; }}"));
        self.line(format_args!("void shift(out {ty} old, inout {ty} m, {ty} n) {{ old = m; m = n; }}"));
        self.line(format_args!(
            "{ty} fetch{ty}(uint at) {{ {ty} m; coopMatLoad(m, input_{arrays}, at, {SIDE}u, {layout}); return m; }}"
        ));
    }

    /// The block of what matrices are loaded from and stored to. Each array starts at a multiple of 16 bytes.
    pub(super) fn tile_block(&mut self) {
        if self.palette.matrices.is_none() {
            return;
        }
        let source = |usage: Usage| {
            (format!("input_{}", usage.arrays), Type::Array(Rc::new(self.component(usage).into()), 2 * TILE))
        };
        let inputs = [("dials".into(), Type::Vector(INT, 4)), source(A), source(C)];
        let members = Vec::from_iter(
            inputs.iter().chain(&self.tiles).map(|(name, ty)| (name.clone(), ty.clone(), Tolerance::NONE)),
        );
        let layout = Layout { packing: Packing::Std430, row_major: false };
        self.declare(format_args!(
            "layout({layout}, binding = {TILE_BINDING}) buffer Tiles {{ {}}};",
            declarations(&members)
        ));
        let mut tiles = buffer(TILE_BINDING, layout, &members);
        // Three choices stand for hundreds, each of which shrinking would try.
        let [start, step, bend] = [(); 3].map(|()| self.tape.below(11));
        for (at, &(scalar, offset)) in (0..).zip(tiles.members[..inputs.len()].iter().flat_map(|member| &member.cells))
        {
            let value = f64::from((start + (step + 1) * at + bend * at * at / 7) % 13) - 6.0;
            Number::new(scalar, value).write(&mut tiles.bytes[offset..]);
        }
        self.program.buffers.push(tiles);
    }

    /// A block that declares matrices, works on them, and stores them. All invocations must get to it.
    pub(super) fn matrix_block(&mut self) {
        self.line(format_args!("{{"));
        self.indented(|g| {
            (g.context.can_break, g.context.can_continue, g.context.must_finish) = (false, false, true);
            let [a, b, c, kept, first, second] = [A, B, C, C, C, C].map(|usage| g.fresh_matrix(usage).0);
            let local = if g.is_exact() { "MatC " } else { "" };
            g.line(format_args!("MatA ma = {a}; MatB mb = {b}; MatC mc = {c};"));
            g.line(format_args!(
                "{local}kept = {kept}; MatC mcs[2] = {{ {first}, {second} }}; Pair pair = Pair(-ma, mcs[1]);"
            ));
            g.list(Span::Other, 2, 6, |g| g.matrix_statement(None));
            for (usage, place) in [A, B, C].into_iter().flat_map(|usage| usage.places.iter().map(move |it| (usage, it)))
            {
                g.span(Span::Other, |g| g.tape.chance(60).then(|| g.observe_matrix(usage, place)));
            }
        });
        self.line(format_args!("}}"));
    }

    fn observe_matrix(&mut self, usage: Usage, value: &str) {
        let (name, layout) = (format!("tile{}", self.tape.label()), self.tape.pick(&LAYOUTS));
        self.line(format_args!("coopMatStore({value}, {name}, 0u, {SIDE}u, {layout});"));
        self.tiles.push((name, Type::Array(Rc::new(self.component(usage).into()), TILE)));
    }

    /// An `int` from 0 to 3 that is the same in all invocations. `counter` is that of the loop around it.
    fn dial(&mut self, counter: Option<&str>) -> String {
        let dials = [("dials.x", 2), ("dials.y", 2), ("dials.z", 2), ("1", 1), ("2", 1)];
        let dial = counter.filter(|_| self.tape.chance(60)).unwrap_or_else(|| self.tape.weighted(&dials));
        format!("({dial} & 3)")
    }

    fn uniform_condition(&mut self, counter: Option<&str>) -> String {
        format!("{} {}", self.dial(counter), self.tape.pick(&["> 1", "== 1", "!= 2", "< 1"]))
    }

    fn small_component(&mut self, usage: Usage, counter: Option<&str>) -> String {
        match self.tape.chance(50) {
            true => format!("{}({})", Type::from(self.component(usage)), self.dial(counter)),
            false => Number::new(self.component(usage), self.tape.pick(&[2.0, 0.0, 1.0, -1.0, 3.0])).to_string(),
        }
    }

    /// A matrix that reads no other.
    fn fresh_matrix(&mut self, usage: Usage) -> Value {
        match self.tape.chance(70) {
            true => (format!("fetch{}({}u)", usage.ty, 16 * self.tape.below(5)), 3),
            false => (format!("{}({})", usage.ty, self.small_component(usage, None)), 2),
        }
    }

    /// A matrix whose floats need at most `bits`.
    fn matrix_within(&mut self, usage: Usage, bits: u8, depth: u32, counter: Option<&str>) -> Value {
        let (text, needed) = self.span(Span::Other, |g| g.matrix(usage, depth, counter));
        let may_round = needed > bits && self.component(usage).is_float();
        if may_round { (format!("tame({text})"), usage.stored_bits) } else { (text, needed.min(bits)) }
    }

    fn matrix(&mut self, usage: Usage, depth: u32, counter: Option<&str>) -> Value {
        #[derive(Clone, Copy)]
        enum Form {
            Read,
            Fresh,
            Negation,
            Sum,
            Product,
            Scaling,
            Quotient,
            Selection,
            MulAdd,
            Conversion,
        }
        let (inner, is_float) = (u32::from(depth > 0), self.component(usage).is_float());
        let sums = inner * u32::from(usage == C);
        let form = self.tape.weighted(&[
            (Form::Read, 4),
            (Form::Fresh, 1),
            (Form::Negation, inner),
            (Form::Sum, 4 * inner),
            (Form::Product, 2 * inner),
            (Form::Scaling, 2 * inner),
            (Form::Quotient, inner * u32::from(!is_float)),
            (Form::Selection, 3 * inner),
            (Form::MulAdd, 8 * sums),
            (Form::Conversion, 2 * sums),
        ]);
        let operand = |g: &mut Self, usage: Usage| g.matrix_within(usage, usage.operand_bits, depth - 1, counter);
        match form {
            Form::Read => (self.tape.pick(usage.places).into(), usage.stored_bits),
            Form::Fresh => self.fresh_matrix(usage),
            Form::Negation => {
                let (a, bits) = operand(self, usage);
                (format!("(-{a})"), bits)
            }
            Form::Sum => {
                let [(a, left), (b, right)] = [usage; 2].map(|usage| operand(self, usage));
                (format!("({a} {} {b})", self.tape.pick(&["+", "-"])), left.max(right) + 1)
            }
            Form::Product => {
                let [(a, left), (b, right)] = [usage; 2].map(|usage| operand(self, usage));
                (format!("({a} * {b})"), left + right)
            }
            Form::Scaling => {
                let ((a, bits), factor) = (operand(self, usage), self.small_component(usage, counter));
                (if self.tape.chance(30) { format!("({factor} * {a})") } else { format!("({a} * {factor})") }, bits + 2)
            }
            Form::Quotient => {
                let ((a, bits), divisor) = (operand(self, usage), self.tape.pick(&[1.0, 2.0, 3.0]));
                (format!("({a} / {}({}))", usage.ty, Number::new(self.component(usage), divisor)), bits)
            }
            Form::Selection => {
                let [(a, left), (b, right)] = [usage; 2].map(|usage| operand(self, usage));
                // glslang 16.6 often makes an invalid `OpSelect` of `?:`, and then cannot judge the program.
                let (condition, is_call) = (self.uniform_condition(counter), self.tape.chance(80));
                let text = if is_call {
                    format!("either({condition}, {a}, {b})")
                } else {
                    format!("({condition} ? {a} : {b})")
                };
                (text, left.max(right))
            }
            Form::MulAdd => {
                let [(a, left), (b, right), (c, addend)] = [A, B, C].map(|usage| operand(self, usage));
                (format!("coopMatMulAdd({a}, {b}, {c})"), (left + right + SIDE.ilog2() as u8).max(addend) + 1)
            }
            Form::Conversion => {
                let (a, bits) = operand(self, usage);
                let between = Type::from(if self.component(usage) == INT { UINT } else { INT });
                (format!("MatC(Mat({between}, {})({a}))", C.constant), bits)
            }
        }
    }

    fn matrix_statement(&mut self, counter: Option<&str>) {
        #[derive(Clone, Copy)]
        enum Form {
            Assignment,
            Observation,
            Update,
            Components,
            Swap,
            Shift,
            Relay,
            Branch,
            Loop,
            Jump,
            Other,
        }
        let nests = u32::from(self.context.nesting < DEEPEST_NESTING);
        let form = self.tape.weighted(&[
            (Form::Assignment, 10),
            (Form::Observation, 2),
            (Form::Update, 2),
            (Form::Components, 2),
            (Form::Swap, 2),
            (Form::Shift, 2),
            (Form::Relay, 2),
            (Form::Branch, 5 * nests),
            (Form::Loop, 5 * nests * u32::from(counter.is_none())),
            (Form::Jump, 4 * u32::from(counter.is_some())),
            (Form::Other, 1),
        ]);
        let usage = self.tape.weighted(&[(C, 4), (A, 1), (B, 1)]);
        let (ty, [place, other]) = (usage.ty, [(); 2].map(|()| self.tape.pick(usage.places)));
        let storable = |g: &mut Self| {
            let depth = g.tape.between(1, 2).into();
            g.matrix_within(usage, usage.stored_bits, depth, counter).0
        };
        let text = match form {
            Form::Assignment => format!("{place} = {};", storable(self)),
            Form::Observation => {
                let (value, _) = self.matrix(usage, 2, counter);
                return self.observe_matrix(usage, &value);
            }
            Form::Update => {
                format!("{place} {} {}; {place} = tame({place});", self.tape.pick(&["+=", "-=", "*="]), storable(self))
            }
            Form::Components => {
                let function = self.tape.pick(&["min", "max"]);
                format!("for (int i = 0; i < {place}.length(); i++) {place}[i] = {function}({place}[i], {other}[i]);")
            }
            Form::Swap => format!("{{ {ty} old = {place}; {place} = {other}; {other} = old; }}"),
            Form::Shift => format!("{{ {ty} old; shift(old, {place}, {}); {other} = old; }}", storable(self)),
            Form::Relay => {
                let value = storable(self);
                return self.relay_matrix(usage, &value, place);
            }
            Form::Branch => {
                let condition = self.uniform_condition(counter);
                return self
                    .both_sides(&condition, |g| drop(g.list(Span::Other, 0, 2, |g| g.matrix_statement(counter))));
            }
            Form::Loop => return self.matrix_loop(),
            Form::Jump => {
                format!("if ({}) {};", self.uniform_condition(counter), self.tape.pick(&["continue", "break"]))
            }
            Form::Other => return self.span(Span::Statement, Self::statement),
        };
        self.line(format_args!("{text}"));
    }

    fn matrix_loop(&mut self) {
        let counter = Variable::new("i", self.tape.label(), INT.into(), Role::Counter(3));
        let (name, limit) = (counter.name.clone(), self.dial(None));
        self.line(format_args!("for (int {name} = 0; {name} <= {limit}; {name}++) {{"));
        self.indented(|g| {
            g.context.repeats *= 4;
            g.variables.push(counter);
            g.list(Span::Other, 1, 3, |g| g.matrix_statement(Some(&name)));
        });
        self.line(format_args!("}}"));
    }

    /// Passes a matrix through shared memory, where plain stores and loads meet those of matrices.
    fn relay_matrix(&mut self, usage: Usage, value: &str, target: &str) {
        let (array, component) = (format!("shared_{}", usage.arrays), self.small_component(usage, None));
        let [written, read] = [(); 2].map(|()| self.tape.pick(&LAYOUTS));
        let own = format!("{array}[3 * own]");
        self.line(format_args!("{own} = {component}; barrier();"));
        self.line(format_args!("coopMatStore({value}, {array}, 0u, {SIDE}u, {written}); barrier();"));
        if self.tape.chance(50) {
            self.line(format_args!("{own} = -{own}; barrier();"));
        }
        self.line(format_args!("coopMatLoad({target}, {array}, 0u, {SIDE}u, {read}); barrier();"));
    }
}
