package dev.mutcrap.worker.pit;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.shim.bridge.RefusedException;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.mutationtest.config.ExecutionMode;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.testapi.TestGroupConfig;
import org.pitest.util.Verbosity;

/** The PIT options of a job, with the defaults of pitest-maven. */
public final class Options {
    private final Job job;

    public Options(Job job) {
        this.job = job;
    }

    public List<String> list(PitOption option) {
        return job.pit.getOrDefault(option.name(), List.of());
    }

    public <T> Optional<T> value(PitOption option, Function<String, T> parse) {
        try {
            return list(option).stream().map(String::trim).findFirst().map(parse);
        } catch (IllegalArgumentException e) {
            throw new RefusedException(
                    "PIT's option " + option + " cannot be " + list(option) + ". Correct or remove it.", e);
        }
    }

    private boolean flag(PitOption option, boolean otherwise) {
        return value(option, Boolean::parseBoolean).orElse(otherwise);
    }

    /** All but the targets, the class path, the JVM's arguments and the threads. */
    public ReportOptions toReportOptions() {
        ReportOptions pit = new ReportOptions();
        pit.setExcludedClasses(list(PitOption.excludedClasses));
        pit.setExcludedMethods(list(PitOption.excludedMethods));
        pit.setMutators(list(PitOption.mutators));
        pit.setFeatures(new ArrayList<>(list(PitOption.features)));
        pit.setLoggingClasses(list(PitOption.avoidCallsTo));
        pit.setMutationEngine(value(PitOption.mutationEngine, String::valueOf).orElse("gregor"));
        pit.setMutationUnitSize(
                value(PitOption.mutationUnitSize, Integer::parseInt).orElse(0));
        pit.setDetectInlinedCode(flag(PitOption.detectInlinedCode, true));
        pit.setFreeFormProperties(new Properties());
        pit.getFreeFormProperties().putAll(job.pluginConfiguration);
        pit.setProjectBase(Path.of(job.root));
        pit.setExecutionMode(flag(PitOption.dryRun, false) ? ExecutionMode.DRY_RUN : ExecutionMode.NORMAL);
        pit.setHistoryInputLocation(value(PitOption.historyInputFile, File::new).orElse(null));
        pit.setHistoryOutputLocation(
                value(PitOption.historyOutputFile, File::new).orElse(null));
        addTests(pit);
        addOutput(pit);
        value(PitOption.configDirectory, String::valueOf)
                .ifPresent(folder -> ifSupported(() -> pit.setConfigDir(folder)));
        value(PitOption.thresholdPrecision, Integer::parseInt)
                .ifPresent(digits -> ifSupported(() -> pit.setThresholdPrecision(digits)));
        return pit;
    }

    private static void ifSupported(Runnable setter) {
        try {
            setter.run();
        } catch (NoSuchMethodError olderPit) {
            // This version of PIT would ignore the option too.
        }
    }

    /** Whether PIT's groups replace those of the build. */
    boolean hasOwnGroups() {
        return !list(PitOption.includedGroups).isEmpty()
                || !list(PitOption.excludedGroups).isEmpty();
    }

    private void addTests(ReportOptions pit) {
        OneSuite suite = new OneSuite(job);
        pit.setGroupConfig(
                hasOwnGroups()
                        ? new TestGroupConfig(list(PitOption.excludedGroups), list(PitOption.includedGroups))
                        : suite.groups());
        pit.setTargetTests(List.of(testFilter(suite)));
        pit.setExcludedRunners(list(PitOption.excludedRunners));
        pit.setIncludedTestMethods(list(PitOption.includedTestMethods));
        pit.setSkipFailingTests(flag(PitOption.skipFailingTests, false));
        pit.setTimeoutConstant(value(PitOption.timeoutConstant, Long::parseLong).orElse(3000L));
        pit.setTimeoutFactor(value(PitOption.timeoutFactor, Float::parseFloat).orElse(1.25f));
        pit.setJavaExecutable(suite.java);
        pit.getEnvironmentVariables().putAll(suite.environment);
    }

    private Predicate<String> testFilter(OneSuite suite) {
        List<String> targets = list(PitOption.targetTests);
        Predicate<String> included = targets.isEmpty() ? suite.classes() : Globs.anyOf(targets);
        Predicate<String> excluded = Globs.anyOf(list(PitOption.excludedTestClasses));
        return suite.hasFramework() ? included.and(excluded.negate()) : name -> false;
    }

    private void addOutput(ReportOptions pit) {
        List<String> formats = list(PitOption.outputFormats);
        pit.addOutputFormats(formats.isEmpty() ? List.of("XML") : formats);
        pit.setReportDir(value(PitOption.reportsDirectory, String::valueOf).orElse(job.pitReports));
        pit.setShouldCreateTimestampedReports(flag(PitOption.timestampedReports, false));
        pit.setFullMutationMatrix(flag(PitOption.fullMutationMatrix, false));
        pit.setExportLineCoverage(flag(PitOption.exportLineCoverage, false));
        pit.setInputEncoding(value(PitOption.inputEncoding, Charset::forName).orElse(Charset.defaultCharset()));
        pit.setOutputEncoding(value(PitOption.outputEncoding, Charset::forName).orElse(Charset.defaultCharset()));
        boolean verbose = flag(PitOption.verbose, false)
                || value(PitOption.verbosity, Verbosity::fromString)
                        .filter(Verbosity::showMinionOutput)
                        .isPresent();
        // It all goes to the log, where a spinner is of no use and silence would hide a failure's cause.
        pit.setVerbosity(verbose ? Verbosity.VERBOSE_NO_SPINNER : Verbosity.NO_SPINNER);
        Stream<String> sources =
                job.code.stream().flatMap(code -> Stream.concat(code.sources.stream(), code.generatedSources.stream()));
        pit.setSourceDirs(Stream.concat(sources, job.tests.sources.stream())
                .map(Path::of)
                .filter(Files::isDirectory)
                .collect(Collectors.toList()));
    }
}
