//! Compiles cbindgen's header of the exports together with the one that `javac -h` makes of the Java declarations.

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

fn java_header(folder: &Path) -> String {
    let source = Path::new(CRATE).join("../../java-shim/src/main/java/dev/mutcrap/shim/bridge/Native.java");
    let status = Command::new(jdk().join("bin/javac")).arg("-h").arg(folder).arg("-d").arg(folder).arg(source).status();
    assert!(status.expect("javac runs").success());
    fs::read_to_string(folder.join("dev_mutcrap_shim_bridge_Native.h")).unwrap()
}

fn rust_header() -> String {
    let mut header = Vec::new();
    let builder = cbindgen::Builder::new().with_src(Path::new(CRATE).join("src/exports.rs"));
    builder.with_language(cbindgen::Language::C).with_no_includes().generate().unwrap().write(&mut header);
    // The `jni` crate's wrappers are transparent.
    let wrappers = "typedef JNIEnv *EnvUnowned;\ntypedef jclass JClass;\ntypedef jbyteArray JByteArray;\n";
    format!("{wrappers}{}", String::from_utf8(header).unwrap())
}

fn jdk() -> PathBuf {
    let java = env::var_os("JAVA_HOME").map_or("java".into(), |home| Path::new(&home).join("bin/java"));
    let output =
        Command::new(java).args(["-XshowSettings:properties", "-version"]).output().expect("a JDK is installed");
    let settings = String::from_utf8_lossy(&output.stderr);
    settings.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).expect("java names its home").into()
}

fn compile(folder: &Path, source: &str) -> Result<(), String> {
    let file = folder.join("both.c");
    fs::write(&file, source).unwrap();
    let include = jdk().join("include");
    let platforms = fs::read_dir(&include).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let version = Command::new("rustc").arg("-vV").output().unwrap().stdout;
    let version = String::from_utf8(version).unwrap();
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let mut build = cc::Build::new();
    build.target(host).host(host).opt_level(0).debug(false).out_dir(folder).cargo_metadata(false).cargo_warnings(false);
    let compiled =
        build.warnings_into_errors(true).includes(platforms).include(include).file(file).try_compile_intermediates();
    compiled.map(drop).map_err(|error| error.to_string())
}

fn functions(header: &str) -> BTreeSet<&str> {
    header.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| word.starts_with("Java_")).collect()
}

#[test]
fn rust_exports_exactly_what_java_declares() {
    let folder = tempfile::tempdir().unwrap();
    let (java, rust) = (java_header(folder.path()), rust_header());

    assert!(functions(&java).contains("Java_dev_mutcrap_shim_bridge_Native_addBlock"));
    assert_eq!(functions(&java), functions(&rust));
    assert_eq!(compile(folder.path(), &format!("{java}{rust}")), Ok(()));

    let narrowed = rust.replacen("jlong handle", "jint handle", 1);
    assert!(compile(folder.path(), &format!("{java}{narrowed}")).is_err(), "a drifted signature must not compile");
}
