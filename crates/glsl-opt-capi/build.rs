//! Gives the shared library its SONAME. The header only ever grows, so the number stays.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux" | "freebsd") => println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libglsl_opt_c.so.1"),
        Ok("macos") => println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libglsl_opt_c.1.dylib"),
        _ => {}
    }
}
