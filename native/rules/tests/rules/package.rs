use mutcrap_rules::source::package;

#[test]
fn the_package_is_read_as_a_compiler_reads_it() {
    let rows = [
        ("A.java", "\u{feff}@Deprecated package shop\r  . /* old */ cart;\rclass A {}"),
        ("A.java", "/*\npackage other;\n*/\npackage shop.cart; class A { # }"),
        ("A.kt", "@file:JvmName(\"package other\")\r\npackage\t`shop`.cart // why\r\nimport a.B\r\n"),
        ("A.kt", "package shop.cart"),
        ("A.groovy", "package shop.cart\n\nclass A { def a = ~/x'/ }"),
        ("A.scala", "package shop.cart\n\nimport a.{B => C}\nobject A { def f[T](x: T) = x match { case _ => 1 } }"),
    ];
    for (file, text) in rows {
        assert_eq!(package(file, text), "shop.cart", "{text}");
    }
}

#[test]
fn a_file_without_a_declaration_has_the_empty_package() {
    for text in ["", "// package shop", "val text = \"\"\"\npackage shop\n\"\"\""] {
        assert_eq!(package("A.kt", text), "", "{text}");
    }
}
