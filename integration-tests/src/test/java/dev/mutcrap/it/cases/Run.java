package dev.mutcrap.it.cases;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Checkout;
import dev.mutcrap.it.support.Gradle;
import dev.mutcrap.it.support.Project;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of a runs.txt, as in {@code stock: mvn mutcrap:report -Dmutcrap.runner=stock}. */
final class Run {
    private static final Pattern LINE = Pattern.compile("([\\w-]+)( \\(sweep\\))?: +(mvn|gradle) +(.+)");

    final String name;

    private final boolean sweep;
    private final String tool;
    private final String[] arguments;

    Run(Line line) {
        Matcher parts = LINE.matcher(line.text);
        if (!parts.matches()) {
            throw line.error("Write NAME: mvn ARGUMENTS, or NAME: gradle ARGUMENTS. NAME may end in \" (sweep)\".");
        }
        name = parts.group(1);
        sweep = parts.group(2) != null;
        tool = parts.group(3);
        arguments = parts.group(4).split(" +");
    }

    /** Why this test run leaves it out, if it does. */
    Optional<String> whyLeftOut() {
        if (sweep && !Checkout.SWEEPS) {
            return Optional.of("it is a sweep, which scripts/test --all runs");
        }
        boolean withoutGradle = Boolean.getBoolean("it.withoutGradle");
        return withoutGradle && tool.equals("gradle") ? Optional.of("it.withoutGradle is set") : Optional.empty();
    }

    Build in(Project project) {
        if (tool.equals("gradle")) {
            return Gradle.NEWEST.run(project, arguments);
        }
        return project.maven(Arrays.stream(arguments)
                .map(word -> word.startsWith("mutcrap:") ? Project.goal(word.substring("mutcrap:".length())) : word)
                .toArray(String[]::new));
    }
}
