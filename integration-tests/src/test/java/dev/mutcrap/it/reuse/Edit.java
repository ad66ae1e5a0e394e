package dev.mutcrap.it.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A change to {@code fixtures/reuse}, named after its trap. It keeps the suite green, and changes the numbers of that
 * class's method {@code add}, and those of no other trap.
 */
final class Edit {
    private static final String CORE = "core/src/main/java/core/";
    private static final String MAIN = "app/src/main/java/app/";
    private static final String TEST = "app/src/test/java/app/";
    private static final String RESOURCES = "app/src/test/resources/";
    private static final String CHILD = "static class Child {}";
    private static final String HEIR = "Child extends Parent {}";

    static final Edit LESS_SLACK = replace("MadeOnce", "core/src/test/java/core/Slack.java", "return 9;", "return 0;");

    static final List<Edit> ALL = List.of(
            // Code that the tests run.
            inMain("Callee", "return 2;", "return 0;"),
            inMain("OwnBody", "a + 2", "a + 0"),
            inMain("OtherThread", "return 2;", "return 0;"),
            inMain("Lambda", "-> 2", "-> 0"),
            inMain("Reference", "::two", "::zero"),
            inMain("Concatenation", "text + \"..\"", "text + \"\""),
            inMain("CaughtType", "NumberFormatException", "ArithmeticException"),
            inMain("Constant", "STEP = 2", "STEP = 0"),
            inMain("NewlyReached", "return a;", "return add(a, 2);"),
            inCore("Sibling", "return 2;", "return 0;"),
            replace("Helper", TEST + "Steps.java", "return 2;", "return 0;"),
            // What only a mutant reaches.
            inMain("Detour", "return 2;", "return 9;"),
            inMain("DetourToInitialiser", "value = 2", "value = 9"),
            replace("DetourToResource", "app/src/main/resources/detour.txt", "2", "9"),
            replace("DetourInTest", TEST + "Complaint.java", "fail(\"wrong sum\");", ""),
            inMain("DetourToMemo", "return 2;", "return 9;"),
            replace("DetourToLoaded", "app/src/main/resources/loaded.properties", "2", "9"),
            LESS_SLACK,
            // State that outlives a test.
            inCore("Initialiser", "step = 2", "step = 0"),
            inCore("InitialiserCallee", "return 2;", "return 0;"),
            inCore("EnumArgument", "SMALL(2)", "SMALL(0)"),
            inCore("MemoField", "return 2;", "return 0;"),
            inCore("MemoMap", "return 2;", "return 0;"),
            inCore("MemoSingleton", "return 2;", "return 0;"),
            replace("MemoResource", "core/src/test/resources/memo.txt", "2", "0"),
            // Declarations.
            inMain("AddedOverride", HEIR, "Child extends Parent { @Override int step() { return 0; } }"),
            inMain("HiddenMethod", HEIR, "Child extends Parent { static int step() { return 0; } }"),
            inMain(
                    "AddedToString",
                    CHILD,
                    "static class Child { @Override public String toString() { return \"\"; } }"),
            inMain("BeatenDefault", "class Parent {}", "class Parent { public int step() { return 0; } }"),
            inMain("LibraryOverride", "<String> {}", "<String> { @Override public int size() { return 2; } }"),
            inMain("ReflectedMethod", CHILD, "static class Child { void added() {} }"),
            inMain("LookedUpMethod", CHILD, "static class Child { static void added() {} }"),
            inMain("AddedInterface", CHILD, "static class Child implements Cloneable {}"),
            inMain("AddedField", CHILD, "static class Child { public int field; }"),
            inMain("AddedAnnotation", CHILD, "@Mark " + CHILD),
            inMain("ChangedAnnotation", "@Step(2)", "@Step(0)"),
            inMain("AnnotationDefault", "default 2", "default 0"),
            inMain("ReflectedConstant", "STEP = 2", "STEP = 0"),
            add("AddedClass", TEST + "Plugin.java", "package app; class Plugin {}"),
            delete("DeletedClass", TEST + "Addon.java"),
            inMain("NamedClass", CHILD, "static class Child implements Cloneable {}"),
            // Tests.
            inTest("Weakened", "add(5, 2)", "add(5, 0)"),
            inTest("AddedMethod", "@Test", "@Test void grows() { assertTrue(AddedMethod.add(5, 2) > 5); }\n@Test"),
            inTest("Disabled", "void grows", "@org.junit.jupiter.api.Disabled void grows"),
            inTest("Unmarked", "@Test\n    void grows", "void grows"),
            inTest("Values", "{0, 2}", "{0}"),
            inTest("Factory", "of(0, 2)", "of(0)"),
            inTest("ClassSetUp", "step = 2", "step = 0"),
            replace(
                    "InheritedSetUp",
                    TEST + "Base.java",
                    "step = 2;",
                    "step = 2; @org.junit.jupiter.api.BeforeEach void reset() { step = 0; }"),
            add(
                    "AddedSuite",
                    TEST + "AddedSuiteStrongTest.java",
                    "package app; class AddedSuiteStrongTest { @org.junit.jupiter.api.Test void grows() {"
                            + " org.junit.jupiter.api.Assertions.assertEquals(7, AddedSuite.add(5, 2)); } }"),
            delete("DeletedSuite", TEST + "DeletedSuiteStrongTest.java"),
            // Resources.
            replace("ChangedResource", RESOURCES + "changed.txt", "2", "0"),
            replace("SiblingResource", "core/src/main/resources/sibling.txt", "2", "0"),
            replace("Table", RESOURCES + "table.csv", "2", "0"),
            replace("Service", RESOURCES + "META-INF/services/app.Provider", "Two", "Zero"),
            add("AddedResource", RESOURCES + "added.txt", "2"),
            add("ShadowedResource", RESOURCES + "shadowed.txt", "0"),
            delete("DeletedResource", RESOURCES + "deleted.txt"),
            // Other files, and the environment.
            replace("ReadFile", "app/data/read.txt", "2", "0"),
            replace("StreamedFile", "streamed.txt", "2", "0"),
            replace("FileSize", "app/data/sized.txt", "2\n", ""),
            add("AddedFile", "app/data/flag", ""),
            add("ListedFolder", "app/data/listed/second.txt", ""),
            add("WalkedFolder", "app/data/walked/below/second.txt", ""),
            variable("Variable", "REUSE_VARIABLE"),
            variable("VariableMap", "REUSE_VARIABLE_MAP"));

    final String trap;

    /** Changes the text of each file, by its path. */
    final Consumer<Map<String, String>> change;

    final Map<String, String> variables;

    private Edit(String trap, Consumer<Map<String, String>> change, Map<String, String> variables) {
        this.trap = trap;
        this.change = change;
        this.variables = variables;
    }

    private static Edit inCore(String trap, String old, String replacement) {
        return replace(trap, CORE + trap + ".java", old, replacement);
    }

    static Edit inMain(String trap, String old, String replacement) {
        return replace(trap, MAIN + trap + ".java", old, replacement);
    }

    static Edit inTest(String trap, String old, String replacement) {
        return replace(trap, TEST + trap + "Test.java", old, replacement);
    }

    static Edit replace(String trap, String file, String old, String replacement) {
        return ofFiles(trap, files -> {
            assertThat(files.get(file)).as(file).containsOnlyOnce(old);
            files.put(file, files.get(file).replace(old, replacement));
        });
    }

    static Edit add(String trap, String file, String text) {
        return ofFiles(trap, files -> assertThat(files.put(file, text)).as(file).isNull());
    }

    private static Edit delete(String trap, String file) {
        return ofFiles(trap, files -> assertThat(files.remove(file)).as(file).isNotNull());
    }

    private static Edit variable(String trap, String name) {
        return new Edit(trap, files -> {}, Map.of(name, "set"));
    }

    private static Edit ofFiles(String trap, Consumer<Map<String, String>> change) {
        return new Edit(trap, change, Map.of());
    }

    /** Changes no behaviour. It moves all lines, splits some and renames variables, so it must be the last edit. */
    static Edit layout() {
        return ofFiles(
                "layout",
                files -> files.replaceAll((file, text) -> !file.endsWith(".java")
                        ? text
                        : ("// A comment.\n\n" + text)
                                .replace(" + ", "\n + ")
                                .replace("(5", "(\n5")
                                .replace("number", "renamed")));
    }

    /** Whether it changes what one run may leave for all others. That makes so much stale that it hides other edits. */
    boolean isShared() {
        return trap.matches("Memo.*|Detour.*|AnnotationDefault");
    }

    @Override
    public String toString() {
        return trap;
    }
}
