package dev.mutcrap.gradle.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A test task's {@code includeTestsMatching} and {@code excludeTestsMatching}, as far as whole classes can follow them. */
final class NamePatterns {
    private final List<String> includes;
    private final List<String> excludes;

    NamePatterns(Collection<String> includes, Collection<String> excludes) {
        this.includes = new ArrayList<>(includes);
        this.excludes = new ArrayList<>(excludes);
    }

    /** Whether any test of this top-level class is selected. */
    boolean selects(String name) {
        return (includes.isEmpty() || includes.stream().anyMatch(it -> whole(it, name) || partly(it, name)))
                && excludes.stream().noneMatch(it -> whole(it, name));
    }

    /** The patterns that single out tests within one of these classes. PIT cannot do that. */
    List<String> finerThan(Collection<String> classes) {
        return all().stream()
                .filter(it -> classes.stream().noneMatch(name -> whole(it, name)))
                .filter(it -> classes.stream().anyMatch(name -> partly(it, name)))
                .collect(Collectors.toList());
    }

    private List<String> all() {
        List<String> all = new ArrayList<>(includes);
        all.addAll(excludes);
        return all;
    }

    private static boolean whole(String pattern, String name) {
        // As in Gradle, a pattern that starts with a capital letter is about the simple name.
        boolean simple = !pattern.isEmpty() && Character.isUpperCase(pattern.charAt(0));
        String subject = simple ? name.substring(name.lastIndexOf('.') + 1) : name;
        String regex =
                Arrays.stream(pattern.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
        return subject.matches(regex) || (pattern.endsWith("*") && (subject + ".").matches(regex));
    }

    private static boolean partly(String pattern, String name) {
        int nested = pattern.indexOf('$');
        int end = nested >= 0 ? nested : pattern.lastIndexOf('.');
        // After the last dot of `*.FooTest` stands a class, not a method.
        boolean member = nested >= 0 || (end + 1 < pattern.length() && Character.isLowerCase(pattern.charAt(end + 1)));
        return end > 0 && member && whole(pattern.substring(0, end), name);
    }

    @Override
    public String toString() {
        return "include " + includes + ", exclude " + excludes;
    }
}
