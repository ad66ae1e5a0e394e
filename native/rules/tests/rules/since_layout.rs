use mutcrap_rules::{layout::Layout, since::Role::*};

use crate::support::*;

#[test]
fn each_changed_file_has_a_role_for_a_module() {
    let rows = [
        ("shop/src/main/java/a/Cart.java", Source, Source),
        ("shop/src/main/java/build/target/Cart.kt", Source, Source),
        ("shop/src/test/java/a/CartTest.java", Test, Test),
        ("shop/src/main/java/module-info.java", Descriptor, Descriptor),
        ("shop/src/main/java/a/package-info.java", Descriptor, Descriptor),
        ("shop/data/prices.csv", Resource, Resource),
        ("shop/src/main/java/a/messages.properties", Resource, Resource),
        ("shop/src/main/antlr4/Price.g4", Resource, Resource),
        ("shop/src/test/resources/carts.json", Resource, Resource),
        ("shop/src/testFixtures/java/Carts.java", Resource, Resource),
        ("shop/pom.xml", Build, Build),
        ("shop/build.gradle.kts", Build, Build),
        ("pom.xml", Build, Build),
        ("../pom.xml", Build, Build),
        ("gradle/libs.versions.toml", Build, Build),
        ("buildSrc/src/main/kotlin/Conventions.kt", Build, Build),
        (".mvn/jvm.config", Build, Build),
        ("../.mvn/maven.config", Build, Build),
        ("gradle/wrapper/gradle-wrapper.properties", Build, Build),
        ("shop/src/main/java", Folder, Folder),
        ("shop", Folder, Folder),
        ("shop/src/", Folder, Folder),
        ("../elsewhere/pom.xml", Unknown, Unknown),
        ("../elsewhere/src/main/java/A.java", Unknown, Unknown),
        ("shop/target/classes/pom.xml", Output, Output),
        ("shop/README.md", Unknown, Unknown),
        ("shop-web/README.md", Unknown, Unknown),
        ("mutcrap-baseline.json", Unknown, Unknown),
        ("shop-web/src/testFixtures/java/Pages.java", Helper, Helper),
        ("shop-web/src/main/kotlin/Page.kt", OtherSource, OtherSource),
        ("shop-web/src/main/java/Page.java", OtherSource, OtherSource),
        ("shop/plugin/src/main/java/Plugin.java", OtherSource, OtherSource),
        ("shop-web/src/test/kotlin/PageTest.kt", OtherTest, OtherInput),
        ("shop-web/src/main/resources/page.html", Unknown, OtherInput),
        ("shop-web/pom.xml", Unknown, OtherInput),
    ];
    let alone =
        Layout { resources: vec!["shop/data".into()], ..layout_among("shop", &[".", "shop-web", "shop/plugin"]) };
    let crossing = Layout { cross_module: true, ..alone.clone() };
    for (path, role, under_cross_module) in rows {
        assert_eq!((alone.role(path), crossing.role(path)), (role, under_cross_module), "{path}");
    }
}

#[test]
fn another_modules_files_count_as_far_as_the_class_path_has_them() {
    let paths = ["pom.xml", "src/main/resources/a.csv", "src/test/java/Base.java"].map(|path| format!("core/{path}"));
    let rows = [
        ("web/target/classes", [Unknown, Unknown, OtherTest]),
        ("core/target/classes", [Build, Resource, OtherTest]),
        ("core/build/libs/core-latest.jar", [Build, Resource, OtherTest]),
        ("core/target/test-classes", [Build, Resource, Helper]),
        ("core/target/core-1-tests.jar", [Build, Resource, Helper]),
        ("core/build/classes/kotlin/test", [Build, Resource, Helper]),
    ];
    for (entry, roles) in rows {
        let mut web = Layout { classpath: vec![entry.into()], ..layout_among("web", &["core"]) };
        if entry.contains("/build/") {
            web.source_sets.iter_mut().for_each(|set| set.build_folder = format!("{}/build", set.module));
        }
        assert_eq!(paths.each_ref().map(|path| web.role(path)), roles, "{entry}");
    }
}

#[test]
fn another_modules_files_go_by_the_folders_that_its_build_names() {
    let mut web = Layout { other_modules: vec!["core".into()], ..layout("web") };
    web.source_sets = vec![
        source_set("core", "main", &["src/commonMain/kotlin", "src/commonMain/resources", "code", "data", "."]),
        source_set("core", "test", &["src/commonTest/kotlin", "checks"]),
    ];
    web.source_sets[0].folders.push("pool".into());
    web.source_sets.iter_mut().for_each(|set| set.build_folder = "out/core".into());
    web.classpath = vec!["out/core/libs/core-jvm.jar".into()];
    let rows = [
        ("core/src/commonMain/kotlin/Fee.kt", OtherSource),
        ("core/src/commonMain/resources/fees.csv", Resource),
        ("core/src/commonMain/proto/fee.proto", Resource),
        ("core/src/commonTest/kotlin/FeeTest.kt", OtherTest),
        ("core/code/acme/build/Tool.java", OtherSource),
        ("core/data/fees.csv", Resource),
        ("core/checks/FeeTest.java", OtherTest),
        ("pool/Fee.kt", OtherSource),
        ("core/build.gradle", Build),
        ("core/src/main/resources/unused.csv", Unknown),
        ("core/notes.csv", Unknown),
    ];
    for (path, role) in rows {
        assert_eq!(web.role(path), role, "{path}");
    }
    web.classpath.push("out/core/classes/kotlin/jvm/test".into());
    assert_eq!(web.role("core/checks/FeeTest.java"), Helper);
}

#[test]
fn what_lies_beside_a_source_folder_goes_into_it() {
    let mut shared = Layout { tests: vec!["docs/samples".into()], resources: Vec::new(), ..layout(".") };
    shared.code[0].sources = vec!["src/commonMain/kotlin".into()];
    let paths = ["src/commonMain/proto/a.proto", "src/jsMain/kotlin/A.kt", "src/main/a.txt", "docs/a.png"];
    assert_eq!(paths.map(|path| shared.role(path)), [Resource, Unknown, Unknown, Unknown]);
}

#[test]
fn folders_outside_src_have_their_roles_too() {
    let mut ant = Layout { tests: vec!["checks".into()], ..layout(".") };
    ant.code[0].sources = vec!["code".into()];
    let paths = ["code/A.java", "code/a.txt", "checks/ATest.java", "checks/a.txt", "docs/A.java", "../src/main/a.txt"];
    assert_eq!(paths.map(|path| ant.role(path)), [Source, Resource, Test, Resource, Unknown, Unknown]);
}

#[test]
fn a_source_folder_is_generated_by_the_build_tools_word_or_by_its_place() {
    let rows = [
        ("shop", "shop/src/main/java", false),
        ("shop", "shop/gen", true),
        ("shop", "shop/target", true),
        ("shop", "shop/target/antlr", true),
        ("shop", "shop/targets", false),
        ("shop", "shop/src/generated-sources/java", false),
        ("../shop", "../shop/target/antlr", true),
    ];
    for (module, folder, generated) in rows {
        let mut layout = layout(module);
        (layout.code[0].sources, layout.code[0].generated_sources) = (vec![folder.into()], vec!["shop/gen".into()]);
        let file = format!("{folder}/a/A.java");
        assert_eq!(layout.is_generated(&module.into(), &file), generated, "{folder}");
        assert_eq!(layout.role(&file) == Source, !generated, "{folder}");
    }
}
