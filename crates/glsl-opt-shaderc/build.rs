//! Gives the shared library the name by which programs that are linked to shaderc's look for it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux" | "freebsd") => println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libshaderc_shared.so.1"),
        Ok("macos") => println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libshaderc_shared.1.dylib"),
        _ => {}
    }
}
