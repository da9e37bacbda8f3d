//! The build script. It embeds the sources that the bundle is made of, so that an installed binary
//! needs neither the checkout nor Cargo's registry, and gives the bot that it was built from.

use cargo_metadata::{Metadata, MetadataCommand};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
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
        for name in rust_files(&package.join("src"), module)? {
            // Read by the compiler, from a relative path, so that it is the very text that is
            // compiled even if Cargo reuses this script's output for a moved or updated checkout.
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/src/\", {name:?})");
            writeln!(code, "({name:?}, include_str!({path})),")?;
        }
    }
    code += "]);\npub const LIBRARIES: &[Library] = &[\n";
    let resolved = resolve_libraries(&package, &out)?;
    for name in LIBRARIES {
        let library = resolved.packages.iter().find(|package| package.name == name).ok_or(name)?;
        let features = &resolved.resolve.as_ref().ok_or(name)?[&library.id].features;
        let features = Vec::from_iter(features.iter().map(|feature| feature.as_str()));
        let manifest = library.manifest_path.as_std_path();
        let source = manifest.with_file_name("src");
        let mut files = Vec::new();
        for name in rust_files(&source, "")? {
            files.push((name.clone(), fs::read_to_string(source.join(name))?));
        }
        writeln!(
            code,
            "Library {{ name: {name:?}, version: \"{}\", features: &{features:?}, \
             licence: {:?}, files: Files(&{files:?}) }},",
            library.version,
            fs::read_to_string(manifest.with_file_name("LICENSE-MIT"))?,
        )?;
    }
    Ok(fs::write(out.join("sources.rs"), code + "];\n")?)
}

/// Asks Cargo where the libraries are, by way of a package that depends on them alone. Our own
/// manifest would make it download what this build has no use for, such as the tests' crates.
fn resolve_libraries(package: &Path, out: &Path) -> Result<Metadata> {
    let ours = metadata(&package.join("Cargo.toml")).no_deps().exec()?;
    // In a workspace, the root package is someone else's.
    let name = env::var("CARGO_PKG_NAME")?;
    let ours = ours.packages.iter().find(|package| package.name == name).ok_or("no package")?;
    let mut manifest = String::from(
        "[workspace]\n[package]\nname = \"probe\"\n[lib]\npath = \"probe.rs\"\n[dependencies]\n",
    );
    for wanted in ours.dependencies.iter().filter(|wanted| LIBRARIES.contains(&&*wanted.name)) {
        writeln!(
            manifest,
            "{} = {{ version = \"{}\", default-features = {}, features = {:?} }}",
            wanted.name, wanted.req, wanted.uses_default_features, wanted.features
        )?;
    }
    fs::write(out.join("Cargo.toml"), manifest)?;
    Ok(metadata(&out.join("Cargo.toml")).exec()?)
}

fn metadata(manifest: &Path) -> MetadataCommand {
    MetadataCommand::new().manifest_path(manifest).other_options(["--offline".to_owned()]).clone()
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
