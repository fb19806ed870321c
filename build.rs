//! Gives short names to two kinds of build. `for_js` exports the whole interface to JavaScript, and the results of
//! `with_serde` can be serialised.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(for_js, with_serde)");
    let is_for_js = var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32") && var("CARGO_FEATURE_WASM").is_ok();
    if is_for_js {
        println!("cargo::rustc-cfg=for_js");
    }
    if is_for_js || var("CARGO_FEATURE_SERDE").is_ok() {
        println!("cargo::rustc-cfg=with_serde");
    }
}
