//! Compiles the game's shaders, again whenever one of them or a file that they include changes.

use std::path::Path;
use std::{env, fs};

use glsl_opt::{Compiler, FileIncluder, Source};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let compiler = Compiler::default().with_includer(FileIncluder::default());
    for name in ["mesh.vert", "mesh.frag"] {
        let path = format!("../shaders/{name}");
        println!("cargo::rerun-if-changed={path}");
        let shader = compiler.compile(&Source::new(&path, &fs::read(&path)?))?;
        for included in shader.included_files() {
            println!("cargo::rerun-if-changed={included}");
        }
        let bytes: Vec<u8> = shader.to_spirv()?.into_iter().flat_map(u32::to_le_bytes).collect();
        fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{name}.spv")), bytes)?;
    }
    Ok(())
}
