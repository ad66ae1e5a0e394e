package dev.mutcrap.plugin;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The options of PIT that {@link Job#pit} can hold, named as in pitest-maven. Those about the class path, the JVM and
 * the environment are not here: a plugin puts them into {@link Job#tests}.
 */
public enum PitOption {
    targetClasses(true),
    targetTests(true),
    excludedClasses(true),
    excludedMethods(true),
    excludedTestClasses(true),
    excludedRunners(true),
    includedTestMethods(true),
    includedGroups(true),
    excludedGroups(true),
    avoidCallsTo(true),
    mutators(true),
    features(true),
    outputFormats(true),
    mutationEngine(false),
    mutationUnitSize(false),
    detectInlinedCode(false),
    fullMutationMatrix(false),
    skipFailingTests(false),
    dryRun(false),
    threads(false),
    timeoutConstant(false),
    timeoutFactor(false),
    verbose(false),
    verbosity(false),
    reportsDirectory(false),
    configDirectory(false),
    timestampedReports(false),
    exportLineCoverage(false),
    historyInputFile(false),
    historyOutputFile(false),
    inputEncoding(false),
    outputEncoding(false),
    mutationThreshold(false),
    coverageThreshold(false),
    testStrengthThreshold(false),
    maxSurviving(false),
    thresholdPrecision(false);

    private final boolean list;

    PitOption(boolean list) {
        this.list = list;
    }

    /** Whether it takes several values. */
    public boolean isList() {
        return list;
    }

    /** Whether a module has a threshold that can fail it. {@code value} gives each option as the user wrote it. */
    public static boolean setsThreshold(Function<PitOption, Optional<String>> value) {
        // These are PIT's defaults, which switch a threshold off.
        return Stream.of(mutationThreshold, coverageThreshold, testStrengthThreshold)
                        .flatMap(option -> value.apply(option).stream())
                        .anyMatch(text -> !text.trim().matches("0*(\\.0*)?"))
                || value.apply(maxSurviving)
                        .filter(text -> text.trim().matches("\\d+"))
                        .isPresent();
    }

    public static Optional<PitOption> named(String name) {
        return Arrays.stream(values()).filter(it -> it.name().equals(name)).findFirst();
    }
}
