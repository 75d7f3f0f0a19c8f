//! Gives the Windows programs their icon and name.

fn main() {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    // `cfg(windows)` would ask about the system that builds, which may be another.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon("assets/icon.ico").set("ProductName", "Lanebook").set("FileDescription", "Lanebook");
    if let Err(error) = resource.compile() {
        println!("cargo::warning=built without an icon: {error}");
    }
}
