package dev.mutcrap.it.cases;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a build's output by the headings that Maven and Gradle give each goal and task. */
final class Console {
    private static final Pattern HEADING = Pattern.compile(".*--- .* @ (\\S+) ---|> Task :([^:\\s]*).*");

    private Console() {}

    /** What was printed for the modules with these artifact ids, or for these Gradle projects and those below them. */
    static String of(List<String> names, String output) {
        StringBuilder own = new StringBuilder();
        boolean within = false;
        for (String line : output.split("\\R", -1)) {
            Matcher heading = HEADING.matcher(line);
            if (heading.matches()) {
                within = names.contains(heading.group(heading.group(1) == null ? 2 : 1));
            }
            // Maven prints the whole build's totals and warnings under the last module.
            within &= !line.startsWith("[INFO] Scope:");
            if (within) {
                own.append(line).append('\n');
            }
        }
        return own.toString();
    }
}
