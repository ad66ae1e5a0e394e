package dev.mutcrap.it.cases;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads expectations. They need no marker, which could be misspelt: every comment that follows code is one. */
final class Expectations {
    static final String FILE = "expected.txt";

    private static final String STRING = "\"(?:\\\\.|[^\"\\\\])*\"";
    private static final Pattern TRAILING_COMMENT =
            Pattern.compile("(?!//|/\\*|\\*)(?>" + STRING + "|.)+?//(?! *mutcrap:)(.*)");
    private static final Pattern MISPLACED = Pattern.compile("// *(@\\S+ +|\\S*#\\S+ +)*(C=\\d+|\\d+/\\d+)( .*)?");
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|\\S)+");
    private static final Pattern SELECTOR = Pattern.compile("[\\w$]*#.+");

    private Expectations() {}

    /** Those of an expected.txt, which are about the build unless they name a method. */
    static List<Expectation> inList(Path file) {
        List<Expectation> all = new ArrayList<>();
        for (Line line : Line.withoutComments(file)) {
            all.addAll(parse(line, line.text, selector -> selector == null ? null : MethodSelector.named(selector)));
        }
        return all;
    }

    /** Those of a source file, which the report calls {@code name}. */
    static List<Expectation> inSource(Path file, String name) {
        List<Expectation> all = new ArrayList<>();
        List<Line> source = Line.all(file);
        Predicate<JsonNode> inFile = method -> method.path("file").asText().equals(name);
        for (Line line : source) {
            Matcher comment = TRAILING_COMMENT.matcher(line.text);
            if (comment.matches()) {
                all.addAll(parse(
                        line,
                        comment.group(1),
                        selector -> inFile.and(
                                selector == null
                                        ? MethodSelector.declaredOn(line, source)
                                        : MethodSelector.named(selector))));
            } else if (MISPLACED.matcher(line.text).matches()) {
                throw line.error("Put this expectation at the end of the line that declares its method.");
            }
        }
        return all;
    }

    /** A {@code |} separates expectations. One that names no method is about the same as the one before it. */
    private static List<Expectation> parse(Line line, String text, Function<String, Predicate<JsonNode>> methods) {
        List<Expectation> all = new ArrayList<>();
        String selector = null;
        for (List<String> words : clauses(text)) {
            List<String> runs = new ArrayList<>();
            List<String> modules = new ArrayList<>();
            List<Check> checks = new ArrayList<>();
            for (String word : words) {
                if (word.startsWith("@")) {
                    runs.add(word.substring(1));
                } else if (word.startsWith("in:")) {
                    modules.add(word.substring("in:".length()));
                } else if (SELECTOR.matcher(word).matches()) {
                    selector = word;
                } else if (!checks.addAll(Check.of(word))) {
                    throw line.error(
                            "Cannot read \"" + word + "\" as a check, such as C=2, 3/4, FAIL or kill=assertion."
                                    + " A comment in prose needs a line of its own.");
                }
            }
            Predicate<JsonNode> method = methods.apply(selector);
            if (checks.isEmpty()) {
                throw line.error("This expectation checks nothing.");
            } else if (method == null && !modules.isEmpty()) {
                throw line.error("in: chooses among methods, and this expectation names none.");
            }
            all.add(new Expectation(line, runs, modules, method, checks));
        }
        return all;
    }

    private static List<List<String>> clauses(String text) {
        List<List<String>> clauses = new ArrayList<>(List.of(new ArrayList<>()));
        Matcher word = WORD.matcher(text);
        while (word.find()) {
            if (word.group().equals("|")) {
                clauses.add(new ArrayList<>());
            } else {
                clauses.get(clauses.size() - 1).add(word.group().replace("\"", ""));
            }
        }
        return clauses;
    }
}
