//! Gives one short name, `for_js`, to the build that exports the whole interface to JavaScript.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(for_js)");
    if var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32") && var("CARGO_FEATURE_WASM").is_ok() {
        println!("cargo::rustc-cfg=for_js");
    }
}
