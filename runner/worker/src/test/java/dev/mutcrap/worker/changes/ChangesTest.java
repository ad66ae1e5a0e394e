package dev.mutcrap.worker.changes;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The changes that Rust writes for the mutants of src/test/resources/changes, whose first lines explain their comments. */
class ChangesTest {
    private static final Path SAMPLES = Path.of("src/test/resources/changes").toAbsolutePath();
    private static final Pattern CLASS = Pattern.compile("^class (\\w+)");
    private static final Map<Language, List<Spotted>> mutants = new EnumMap<>(Language.class);

    @TempDir
    static Path folder;

    @BeforeAll
    static void find() throws Exception {
        for (Language language : Language.values()) {
            language.compile(List.of(SAMPLES.resolve(language.file)), classes(language));
            mutants.put(language, spot(language, Files.readString(SAMPLES.resolve(language.file)), "written"));
        }
    }

    private static Path classes(Language language) {
        return folder.resolve(language.name());
    }

    private static List<String> lines(Language language) throws Exception {
        return Files.readAllLines(SAMPLES.resolve(language.file));
    }

    /** With {@code text} as the source of the samples' classes. */
    private static List<Spotted> spot(Language language, String text, String measure) throws Exception {
        Path work = Files.createTempDirectory(folder, "run");
        Files.writeString(Files.createDirectory(work.resolve("samples")).resolve(language.file), text);
        List<Spotted> all = Spotted.find(work, classes(language), Language.libraries(), measure, work);
        // No report has the offers that the source does not ask for.
        all.removeIf(it -> !it.counts && List.of("WhenArm", "LoggedCall").contains(it.mutator));
        return all;
    }

    @ParameterizedTest
    @EnumSource
    void eachChangedLineCompilesAndBehavesAsItsMutantDoes(Language language) throws Exception {
        List<String> lines = lines(language);
        List<Spotted> all = new ArrayList<>(mutants.get(language));
        List<Spotted> classic = spot(language, String.join("\n", lines), "classic");
        assertThat(classic.stream().filter(it -> it.after != null).count()).isGreaterThan(classic.size() / 2);
        classic.removeIf(it -> all.stream()
                .anyMatch(other ->
                        other.indexes.equals(it.indexes) && other.toString().equals(it.toString())));
        all.addAll(classic);
        all.removeIf(it -> it.after == null);
        // Each variant is the changed class alone, in a package of its own.
        Map<List<Object>, String> packages = new LinkedHashMap<>();
        List<Path> sources = new ArrayList<>();
        Path variants = folder.resolve("variants-" + language);
        for (Spotted mutant : all) {
            String name = "v" + packages.size() + "_line" + mutant.line;
            if (packages.putIfAbsent(List.of(mutant.line, mutant.after), name) == null) {
                Path file = Files.createDirectories(variants.resolve(name)).resolve(language.file);
                sources.add(Files.write(file, variant(lines, mutant, name)));
            }
        }

        language.compile(sources, variants);

        SoftAssertions softly = new SoftAssertions();
        Map<String, List<String>> unmutated = new HashMap<>();
        int noticed = 0;
        for (Spotted mutant : all) {
            Matcher sample = CLASS.matcher(lines.get(startOfClass(lines, mutant.line)));
            assertThat(sample.find()).isTrue();
            String name = "." + sample.group(1);
            List<String> expected = Behaviour.of(classes(language), "samples" + name, mutant.classes());
            List<String> seen =
                    Behaviour.of(variants, packages.get(List.of(mutant.line, mutant.after)) + name, Map.of());
            seen.removeAll(new HashSet<>(expected));
            softly.assertThat(seen.stream().limit(2)).as("%s", mutant).isEmpty();
            if (!unmutated.containsKey(name)) {
                unmutated.put(name, Behaviour.of(classes(language), "samples" + name, Map.of()));
            }
            noticed += expected.equals(unmutated.get(name)) ? 0 : 1;
        }
        softly.assertAll();
        assertThat(noticed).as("mutants that the inputs tell from the original").isGreaterThan(all.size() * 9 / 10);
    }

    private static int startOfClass(List<String> lines, int line) {
        int at = line - 1;
        while (!CLASS.matcher(lines.get(at)).find()) {
            at--;
        }
        return at;
    }

    private static List<String> variant(List<String> lines, Spotted mutant, String packageName) {
        assertThat(mutant.certain("change").get("before").getAsString()).isEqualTo(lines.get(mutant.line - 1));
        List<String> variant = new ArrayList<>(List.of("package " + packageName + ";"));
        lines.stream().filter(line -> line.startsWith("import ")).forEach(variant::add);
        int start = startOfClass(lines, mutant.line);
        int end = start + lines.subList(start, lines.size()).indexOf("}");
        for (int at = start; at <= end; at++) {
            variant.add(at == mutant.line - 1 ? mutant.after : lines.get(at));
        }
        return variant;
    }

    @ParameterizedTest
    @EnumSource
    void eachLineHasTheChangesThatItsCommentNames(Language language) throws Exception {
        List<String> lines = lines(language);
        SoftAssertions softly = new SoftAssertions();
        for (int at = 0; at < lines.size(); at++) {
            int line = at + 1;
            List<String> shown = new ArrayList<>();
            List<String> missing = new ArrayList<>();
            for (Spotted mutant : mutants.get(language)) {
                if (mutant.line == line && mutant.after != null) {
                    shown.add(mutant.after.replaceFirst("//.*", "").strip());
                } else if (mutant.line == line && mutant.counts) {
                    missing.add(mutant.mutator);
                }
            }
            List<String> said = List.of(lines.get(at).split(" // ", -1));
            List<String> none = new ArrayList<>();
            for (String comment : said.subList(1, said.size())) {
                if (comment.startsWith("none: ")) {
                    none.addAll(List.of(comment.substring("none: ".length()).split(" ", -1)));
                } else {
                    softly.assertThat(shown).as("line %d", line).contains(comment.equals("gone") ? "" : comment);
                }
            }
            softly.assertThat(missing.stream().distinct().sorted().collect(Collectors.joining(" ")))
                    .as("without a change on line %d, %s", line, said.get(0).strip())
                    .isEqualTo(String.join(" ", none));
        }
        softly.assertAll();
    }

    @ParameterizedTest
    @EnumSource
    void lineEndsAndAByteOrderMarkChangeNothing(Language language) throws Exception {
        StringBuilder text = new StringBuilder("\uFEFF");
        lines(language).forEach(line -> text.append(line).append(line.length() % 2 == 0 ? "\r\n" : "\r"));

        List<Spotted> again = spot(language, text.toString(), "written");

        assertThat(again.stream().map(it -> it.spot))
                .containsExactlyElementsOf(
                        mutants.get(language).stream().map(it -> it.spot).collect(Collectors.toList()));
    }

    @Test
    void aSourceThatDisagreesWithItsClassGivesAPlaceAndNoChange() throws Exception {
        String edited = String.join("\n", lines(Language.JAVA))
                .replaceFirst("total > free && items >= 2", "total < free && items >= 2")
                .replaceFirst("if \\(a < b\\)", "if (a < b && b > 0)")
                .replaceFirst("return total;", "return total; /*" + " ".repeat(1000) + "*/");
        List<Spotted> all = spot(Language.JAVA, edited, "written");
        Function<String, List<String>> spots = after -> all.stream()
                .filter(it -> it.line == mutant(Language.JAVA, after).line && !it.mutator.contains("Return"))
                .map(it -> it.after != null ? it.after : String.valueOf(it.spot))
                .distinct()
                .collect(Collectors.toList());

        assertThat(spots.apply("total >= free"))
                .containsExactly("{\"among\":\"1st of 2 conditions\"}", "{\"among\":\"2nd of 2 conditions\"}");
        assertThat(spots.apply("if (a <= b)")).containsExactly("null");
        assertThat(all).as("on a very long line").noneMatch(it -> it.after != null && it.after.length() > 1000);
    }

    private static Spotted mutant(Language language, String after) {
        return mutants.get(language).stream()
                .filter(it -> it.after != null && it.after.split(" // ", -1)[0].contains(after))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aColumnCountsCharactersFromOne() {
        JsonObject change = mutant(Language.JAVA, "größe >= 2").certain("change");

        assertThat(change.get("before").getAsString()).startsWith("\t\treturn \"😀é\".length() + größe > 2");
        assertThat(change.get("column").getAsInt()).isEqualTo(32);
    }

    private static String operands(Language language, String after) {
        JsonObject it = mutant(language, after).certain("operands");
        return it.get("left").getAsString() + " | " + it.get("right").getAsString() + " | "
                + it.get("stack").getAsString();
    }

    @Test
    void operandsSayWhichOfThemTheInstructionTakes() {
        assertThat(operands(Language.JAVA, "total >= free")).isEqualTo("total | free | both");
        assertThat(operands(Language.JAVA, "a >= 0 ?")).isEqualTo("a | 0 | left");
        assertThat(operands(Language.JAVA, "i -= 2")).isEqualTo("i | 2 | neither");
        assertThat(operands(Language.KOTLIN, "0 <= a")).isEqualTo("0 | a | both");
        assertThat(operands(Language.KOTLIN, "a >= 0 &&")).isEqualTo("a | 0 | left");
        assertThat(operands(Language.KOTLIN, "price >= limit")).isEqualTo("price | limit | neither");
    }
}
