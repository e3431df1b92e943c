//! What a host relies on: a small stack is enough, and threads change nothing.

use std::thread;

use glsl_opt::{Backend, Compiler, Error, FileIncluder, Optimization, Options, Program, Shader, ShaderObject, Source};

/// The promise holds for optimized builds, whose frames are a fraction of the size.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 32 << 20 } else { 512 << 10 };

const BACKENDS: [Backend; 3] = [Backend::Spirv, Backend::Glsl, Backend::Tgsi];

fn compile(source: &Source, backend: Backend, optimization: Optimization) -> Result<String, Error> {
    let mut options = Options::default();
    (options.backend, options.optimization) = (backend, optimization);
    let shader = Compiler::new(options).with_includer(FileIncluder::default()).compile(source)?;
    match backend {
        Backend::Glsl => shader.to_glsl(),
        Backend::Tgsi => shader.to_tgsi(),
        _ => shader.to_spirv().map(|words| format!("{words:?}")),
    }
}

/// A name, then a statement: its start, what opens a level (`@` is its number), the core, what closes a level, its end.
const SHAPES: [(&str, [&str; 5]); 16] = [
    ("blocks", ["", "{ x = sin(x);", "", "}", ""]),
    ("ifs", ["", "if (x < v.z) { x = sin(x + @.5);", "", "}", ""]),
    ("else ifs", ["", "if (n == @) x = sin(x + @.5); else ", ";", "", ""]),
    ("loops", ["", "while (x < v.z) { x = sin(x + @.5); if (x > v.w) continue;", "", "}", ""]),
    ("counted loops", ["", "for (int i@ = 0; i@ < 2; i@++) ", "x = sin(x);", "", ""]),
    ("switches", ["", "switch (n + @) { case 0: x = sin(x); default:", "x++;", "}", ""]),
    ("returns", ["", "x = sin(x); if (x < @.5) return;", "", "", ""]),
    ("negations", ["x = ", "- ", "x", "", ";"]),
    ("calls", ["x = ", "f(", "x", ")", ";"]),
    ("macros", ["x = ", "F(", "x", ")", ";"]),
    ("constructors", ["x = ", "float(", "x", ")", ";"]),
    ("indices", ["n = ", "ivec4(v)[", "n", "]", ";"]),
    ("assignments", ["", "x += ", "x", "", ";"]),
    ("conditionals", ["x = ", "n == @ ? f(x++) : ", "x", "", ";"]),
    ("short circuits", ["if (", "x++ < @.5 && (", "n > 0", ")", ") n++;"]),
    ("sums", ["x = ", "sin(x + @.5) + ", "x", "", ";"]),
];

fn nested([start, open, core, close, end]: [&str; 5], depth: usize) -> String {
    let opening: String = (0..depth).map(|level| open.replace('@', &level.to_string())).collect();
    format!(
        "#version 450\n#define F(a) a\nlayout(location = 0) in vec4 v;\nlayout(location = 0) out vec4 color;\n\
         float f(float a) {{ return sin(a); }}\nvoid main() {{ float x = v.x; int n = int(v.y);\n\
         {start}{opening}{core}{}{end}\ncolor = vec4(x, n, 0, 1); }}",
        close.repeat(depth)
    )
}

#[test]
fn the_deepest_input_of_each_shape_fits_a_small_stack() {
    for (name, shape) in SHAPES {
        let test = move || {
            let is_accepted =
                |depth: &usize| Compiler::default().check(&Source::new("a.frag", &nested(shape, *depth))).is_ok();
            let deepest = (0..=1000).collect::<Vec<_>>().partition_point(is_accepted) - 1;
            assert!(deepest >= 100, "only {deepest} levels are accepted");
            let text = nested(shape, deepest);
            for backend in BACKENDS {
                for optimization in [Optimization::None, Optimization::Speed] {
                    // Another compiler's limits may keep it from being written, but SPIR-V has room for all.
                    let output = compile(&Source::new("a.frag", &text), backend, optimization);
                    assert!(output.is_ok() || backend != Backend::Spirv, "{optimization:?}: {output:?}");
                }
            }
        };
        thread::Builder::new().name(name.into()).stack_size(STACK_BYTES).spawn(test).unwrap().join().unwrap();
    }
}

#[test]
fn eight_threads_give_the_bytes_of_one() {
    let compile_all = || {
        let paths = ["mesh.vert", "mesh.frag", "particles.comp"].map(|name| format!("../../examples/shaders/{name}"));
        paths.map(|path| {
            let text = std::fs::read(&path).unwrap();
            BACKENDS.map(|backend| compile(&Source::new(&path, &text), backend, Optimization::Speed))
        })
    };
    let expected = compile_all();
    assert!(expected.iter().all(|[spirv, glsl, _]| spirv.is_ok() && glsl.is_ok()));
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(compile_all(), expected));
        }
    });
}

const _: () = {
    const fn can_cross_threads<T: Send + Sync>() {}
    can_cross_threads::<(Compiler, ShaderObject, Shader, Program, Error)>();
    can_cross_threads::<(glsl_opt::ir::Module, glsl_opt::ir::Outcome, glsl_opt::reflect::Reflection)>();
};
