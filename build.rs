//! The rules are embedded, and Cargo must rebuild when one is added or changed.

fn main() {
    println!("cargo::rerun-if-changed=rules");
}
