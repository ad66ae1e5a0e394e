package dev.mutcrap.minion.framework;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gradle's test filter. Its {@code TestSelectionMatcher} is internal, so a test holds this class against it. */
public final class GradleNames {
    private final List<Name> included;
    private final List<Name> commandLine;
    private final List<Name> excluded;

    /** Matches everything unless the rules are Gradle's. */
    public GradleNames(TestRules rules) {
        included = parse(rules, rules.includedNames);
        commandLine = parse(rules, rules.commandLineNames);
        excluded = parse(rules, rules.excludedNames);
    }

    private static List<Name> parse(TestRules rules, List<String> patterns) {
        return rules.tool == TestRules.Tool.GRADLE
                ? patterns.stream().map(Name::new).collect(Collectors.toList())
                : List.of();
    }

    boolean isEmpty() {
        return included.isEmpty() && commandLine.isEmpty() && excluded.isEmpty();
    }

    /** Without a method: whether the whole class is included, and no exclusion could concern it. */
    public boolean matches(String className, String method) {
        Predicate<Name> matching = name -> name.matches(className, method);
        return includes(matching)
                && excluded.stream().noneMatch(matching.or(name -> method == null && name.mayConcern(className)));
    }

    /** Whether Gradle hands the class to the framework at all. */
    public boolean mayInclude(String className) {
        return includes(name -> name.mayConcern(className)) && !excludesWhole(className);
    }

    boolean excludesWhole(String className) {
        return excluded.stream().anyMatch(name -> name.matches(className, null));
    }

    private boolean includes(Predicate<Name> test) {
        return (included.isEmpty() || included.stream().anyMatch(test))
                && (commandLine.isEmpty() || commandLine.stream().anyMatch(test));
    }

    private static final class Name {
        private final Pattern pattern;
        private final boolean withoutPackage;
        private final boolean wildcard;

        /** What stands before the first wildcard, split at dots. */
        private final String[] start;

        Name(String text) {
            pattern = Pattern.compile(
                    Arrays.stream(text.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*")));
            withoutPackage = !text.isEmpty() && Character.isUpperCase(text.charAt(0));
            wildcard = text.contains("*");
            String fixed = wildcard ? text.substring(0, text.indexOf('*')) : text;
            // A dot among a test's parameters separates nothing.
            start = fixed.isEmpty() ? new String[0] : (wildcard ? fixed : fixed.split("\\[", -1)[0]).split("\\.", -1);
            if (!wildcard && fixed.contains("[")) {
                start[start.length - 1] += fixed.substring(fixed.indexOf('['));
            }
        }

        boolean matches(String className, String method) {
            String name = comparable(className);
            return pattern.matcher(name).matches()
                    || (method != null && pattern.matcher(name + "." + method).matches());
        }

        /** Whether the pattern's fixed start fits the class, a method of it or a class within it. */
        boolean mayConcern(String className) {
            String[] parts = comparable(className).split("\\.", -1);
            int last = start.length - 1;
            for (int at = 0; at < Math.min(start.length, parts.length); at++) {
                boolean fits = parts[at].equals(start[at])
                        || parts[at].equals(start[at].split("\\$", -1)[0]);
                if (at == last) {
                    return fits || (wildcard && parts[at].startsWith(start[at]));
                }
                if (at == last - 1 && at == parts.length - 1) {
                    return fits;
                }
                if (!parts[at].equals(start[at])) {
                    return false;
                }
            }
            return start.length == 0;
        }

        private String comparable(String className) {
            return withoutPackage && !className.endsWith(".")
                    ? className.substring(className.lastIndexOf('.') + 1)
                    : className;
        }
    }
}
