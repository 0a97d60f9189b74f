use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        // Without -Bsymbolic, the address of one of our own functions can bind to another OpenGL's.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-Bsymbolic,-soname,libferrogl.so");
        // Worker threads, fork handlers and X callbacks all run our code after a `dlclose`.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    }
}
