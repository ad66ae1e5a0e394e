package dev.mutcrap.worker.pit;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pitest.util.Glob;

/** Class and method names in PIT's glob syntax. */
public final class Globs {
    private Globs() {}

    public static Predicate<String> anyOf(Collection<String> globs) {
        Collection<Predicate<String>> predicates = Glob.toGlobPredicates(globs);
        return name -> predicates.stream().anyMatch(glob -> glob.test(name));
    }

    /** Exactly these classes, in one expression for each package. */
    static List<String> of(Set<String> classes) {
        Map<String, StringJoiner> packages = new TreeMap<>();
        for (String name : classes) {
            int simple = name.lastIndexOf('.') + 1;
            packages.computeIfAbsent(
                            name.substring(0, simple),
                            prefix -> new StringJoiner("|", "~" + literal(prefix) + "(?:", ")"))
                    .add(literal(name.substring(simple)));
        }
        return packages.values().stream().map(StringJoiner::toString).collect(Collectors.toList());
    }

    /** PIT puts a backslash before each plus sign, even in a quotation. */
    private static String literal(String text) {
        return Pattern.quote(text).replace("+", "\\E\\x2b\\Q");
    }
}
