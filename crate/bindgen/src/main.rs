//! `slidelab-bindgen INPUT.wasm FOLDER NAME`. It stands in for the wasm-bindgen command, whose
//! version would have to be kept equal to the library's by hand.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        return Err("usage: slidelab-bindgen INPUT.wasm FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // After a panic the engine starts again from a fresh instance.
        .reset_state_function(true)
        .generate(folder)?;
    Ok(())
}
