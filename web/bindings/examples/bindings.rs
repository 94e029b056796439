//! `wasm-bindgen MODULE FOLDER NAME`, in effect. That tool must match the crate's version exactly, which
//! one lock file for both makes sure of.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder, name] = &Vec::from_iter(std::env::args())[..] else {
        bail!("expected a module, a folder and a name");
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
