package dev.mutcrap.worker.jvm;

import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.pit.ArgumentFile;
import dev.mutcrap.worker.pit.TestJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The arguments of a suite's JVM: the build's own, and those that make up for how mutcrap uses it. */
final class JvmArguments {
    /** Probes, and methods that hold many mutants, have larger frames than the build's. Only what is used costs memory. */
    private static final int STACK_FACTOR = 8;

    private static final long USUAL_STACK_KB = 1024;

    /** The largest that HotSpot takes. */
    private static final long MAX_STACK_KB = 1024 * 1024;

    private static final Pattern STACK =
            Pattern.compile("(?:^|\\s|\")(-Xss|-XX:ThreadStackSize=)(\\d{1,12})([kmg]?)", Pattern.CASE_INSENSITIVE);

    private JvmArguments() {}

    /** The lines of its argument file, but for the agent, the class path and the tuning. */
    static List<String> of(Suite suite) throws IOException {
        List<String> own = new ArrayList<>();
        for (String argument : suite.jvmArgs) {
            if (argument.startsWith("@")) {
                // An argument file cannot name another.
                own.addAll(Files.readAllLines(Path.of(suite.workingDirectory).resolve(argument.substring(1))));
            } else if (!TestJvm.isCoverageAgent(argument)) {
                own.add(ArgumentFile.quote(argument));
            }
        }
        List<String> lines = new ArrayList<>(TestJvm.common());
        suite.moduleArgs.stream().map(ArgumentFile::quote).forEach(lines::add);
        lines.addAll(own);
        String given = TestJvm.optionsIn(suite.environment) + " " + String.join(" ", own);
        lines.add("-Xss" + Math.min(MAX_STACK_KB, STACK_FACTOR * stackKb(given)) + "k");
        return lines;
    }

    /** The last size given wins. */
    private static long stackKb(String arguments) {
        long kb = USUAL_STACK_KB;
        Matcher found = STACK.matcher(arguments);
        while (found.find()) {
            int unit =
                    found.group(3).isEmpty() ? 0 : "kmg".indexOf(found.group(3).toLowerCase(Locale.ROOT)) + 1;
            double bytes = Long.parseLong(found.group(2)) * Math.pow(1024, unit);
            // ThreadStackSize counts kilobytes.
            kb = (long) Math.min(MAX_STACK_KB, found.group(1).equals("-Xss") ? bytes / 1024 : bytes);
        }
        return Math.max(kb, USUAL_STACK_KB);
    }
}
