package dev.mutcrap.gradle;

import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;

/** The {@code pit} block: PIT's options, with the names and meanings that its Maven plugin gives them. */
public interface PitSettings {
    /** PIT's version: 1.22.1 or later. */
    Property<String> getVersion();

    /** Also mutates the projects that this one depends on, directly or not, so that its tests count for them. */
    Property<Boolean> getCrossModule();

    /** Arguments for the test JVMs, after those of the test task. */
    ListProperty<String> getJvmArgs();

    MapProperty<String, String> getPluginConfiguration();

    ListProperty<String> getTargetClasses();

    ListProperty<String> getTargetTests();

    ListProperty<String> getExcludedClasses();

    ListProperty<String> getExcludedMethods();

    ListProperty<String> getExcludedTestClasses();

    ListProperty<String> getExcludedRunners();

    ListProperty<String> getIncludedTestMethods();

    ListProperty<String> getIncludedGroups();

    ListProperty<String> getExcludedGroups();

    ListProperty<String> getAvoidCallsTo();

    ListProperty<String> getMutators();

    ListProperty<String> getFeatures();

    ListProperty<String> getOutputFormats();

    Property<String> getMutationEngine();

    Property<Integer> getMutationUnitSize();

    Property<Boolean> getDetectInlinedCode();

    Property<Boolean> getFullMutationMatrix();

    Property<Boolean> getSkipFailingTests();

    Property<Boolean> getDryRun();

    Property<Integer> getThreads();

    Property<Integer> getTimeoutConstant();

    Property<Number> getTimeoutFactor();

    Property<Boolean> getVerbose();

    Property<String> getVerbosity();

    DirectoryProperty getReportsDirectory();

    DirectoryProperty getConfigDirectory();

    Property<Boolean> getTimestampedReports();

    Property<Boolean> getExportLineCoverage();

    RegularFileProperty getHistoryInputFile();

    RegularFileProperty getHistoryOutputFile();

    Property<String> getInputEncoding();

    Property<String> getOutputEncoding();

    Property<Number> getMutationThreshold();

    Property<Number> getCoverageThreshold();

    Property<Number> getTestStrengthThreshold();

    Property<Integer> getMaxSurviving();

    Property<Integer> getThresholdPrecision();
}
