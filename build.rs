//! `include_dir!` alone does not notice a new or changed file.

fn main() {
    println!("cargo::rerun-if-changed=spec");
    println!("cargo::rerun-if-changed=vectors");
    println!("cargo::rerun-if-changed=impls/external");
}
