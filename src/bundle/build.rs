//! The build script. It embeds the sources that the bundle is made of, so that an installed binary
//! needs neither the checkout nor Cargo's registry, and gives the bot that it was built from.

use serde_json::Value;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};
use walkdir::WalkDir;

const OUR_MODULES: [&str; 2] = ["bot", "game"];
const LIBRARIES: [&str; 2] = ["arrayvec", "smallvec"];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=Cargo.toml");

    let mut code = String::from("pub const OUR_FILES: Files = Files(&[\n");
    for module in OUR_MODULES {
        println!("cargo::rerun-if-changed=src/{module}");
        let names = rust_files(&package.join("src"), module)?;
        for name in names.iter().filter(|name| !name.contains("/tests")) {
            // Read by the compiler, from a relative path, so that it is the very text that is
            // compiled even if Cargo reuses this script's output for a moved or updated checkout.
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/src/\", {name:?})");
            writeln!(code, "({name:?}, include_str!({path})),")?;
        }
    }
    code += "]);\npub const LIBRARIES: &[Library] = &[\n";
    let resolved = resolve_libraries(&package, &out)?;
    for name in LIBRARIES {
        let library = find(&resolved["packages"], "name", &name.into())?;
        let features = &find(&resolved["resolve"]["nodes"], "id", &library["id"])?["features"];
        let manifest = Path::new(library["manifest_path"].as_str().ok_or(name)?);
        let source = manifest.with_file_name("src");
        let mut files = Vec::new();
        for name in rust_files(&source, "")? {
            files.push((name.clone(), fs::read_to_string(source.join(name))?));
        }
        writeln!(
            code,
            "Library {{ name: {name:?}, version: {}, features: &{features}, \
             licence: {:?}, files: Files(&{files:?}) }},",
            library["version"],
            fs::read_to_string(manifest.with_file_name("LICENSE-MIT"))?,
        )?;
    }
    Ok(fs::write(out.join("sources.rs"), code + "];\n")?)
}

/// Asks Cargo where the libraries are, by way of a package that depends on them alone. Our own
/// manifest would make it download what this build has no use for, such as the tests' crates.
fn resolve_libraries(package: &Path, out: &Path) -> Result<Value> {
    let workspace = metadata(package, &["--no-deps"])?;
    let ours = find(&workspace["packages"], "name", &env::var("CARGO_PKG_NAME")?.into())?;
    let mut manifest = String::from(
        "[workspace]\n[package]\nname = \"probe\"\n[lib]\npath = \"probe.rs\"\n[dependencies]\n",
    );
    for name in LIBRARIES {
        let wanted = find(&ours["dependencies"], "name", &name.into())?;
        writeln!(
            manifest,
            "{name} = {{ version = {}, default-features = {}, features = {} }}",
            wanted["req"], wanted["uses_default_features"], wanted["features"]
        )?;
    }
    fs::write(out.join("Cargo.toml"), manifest)?;
    metadata(out, &[])
}

/// What Cargo knows of the package in `folder`.
fn metadata(folder: &Path, options: &[&str]) -> Result<Value> {
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["metadata", "--format-version=1", "--offline"]).args(options);
    cargo.arg("--manifest-path").arg(folder.join("Cargo.toml")).stderr(Stdio::inherit());
    Ok(serde_json::from_slice(&cargo.output()?.stdout)?)
}

/// The object in the `list` whose `key` has this `value`.
fn find<'a>(list: &'a Value, key: &str, value: &Value) -> Result<&'a Value> {
    let found = list.as_array().into_iter().flatten().find(|object| object[key] == *value);
    Ok(found.ok_or(format!("cargo metadata does not list {value}"))?)
}

/// The path from `root` of each Rust file under `folder`.
fn rust_files(root: &Path, folder: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(root.join(folder)).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") {
            names.push(path.strip_prefix(root)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(names)
}
