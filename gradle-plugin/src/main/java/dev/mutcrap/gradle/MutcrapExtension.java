package dev.mutcrap.gradle;

import org.gradle.api.Action;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Nested;

/**
 * The {@code mutcrap} block. A project inherits what it does not set from the projects above it, and
 * {@code -Pmutcrap.NAME=VALUE} wins over both.
 */
public abstract class MutcrapExtension {
    /** The highest passing score; 15 by default. It may differ per project. */
    public abstract Property<Number> getLimit();

    /** {@code fail} (the default), or {@code warn} for well-tested methods whose complexity alone exceeds the limit. */
    public abstract Property<String> getTooComplex();

    /** {@code strict-v1} (the default) or {@code earned-v1}. */
    public abstract Property<String> getPolicy();

    /** Globs of classes or methods, such as {@code com.acme.dto.*} or {@code *#toString}. They may differ per project. */
    public abstract ListProperty<String> getExclude();

    /** The reports to write beside {@code report.json}; {@code html} by default. */
    public abstract ListProperty<String> getFormats();

    /** {@code written} (the default) measures the code as it was written, {@code classic} as PIT and JaCoCo see it. */
    public abstract Property<String> getMeasure();

    /** {@code source} (the default) scores what the author wrote, {@code bytecode} what the compiler made. */
    public abstract Property<String> getKotlin();

    /** {@code apart} (the default), or {@code fold} to add each lambda to the function around it. */
    public abstract Property<String> getLambdas();

    /** The record of known offenders; {@code mutcrap-baseline.json} in the root project by default. */
    public abstract RegularFileProperty getBaseline();

    /** {@code false} judges as if there were no baseline. */
    public abstract Property<Boolean> getUseBaseline();

    /** Lets {@code mutcrapBaseline} add and raise entries. */
    public abstract Property<Boolean> getAcceptDebt();

    /** A git revision: list first the undetected mutants on the lines that changed since then. It narrows nothing. */
    public abstract Property<String> getDiff();

    /** The most mutants that may be undetected on changed lines; any number by default. */
    public abstract Property<Integer> getMaxUndetected();

    /** A git revision: analyse only what the changes since then can affect. */
    public abstract Property<String> getSince();

    /** {@code tuned} (the default), or {@code stock} to turn the speed-ups off. */
    public abstract Property<String> getRunner();

    /** Test JVMs at a time; all cores by default. */
    public abstract Property<Integer> getThreads();

    /** Runs only the mutants that can change the verdict. */
    public abstract Property<Boolean> getFast();

    /** This machine's part, such as {@code 2/4}. */
    public abstract Property<String> getShard();

    /** {@code false} runs every mutant, and neither reads nor writes the cache. */
    public abstract Property<Boolean> getReuse();

    /** The folder for results to reuse; {@code build/mutcrap-cache} in the root project by default. */
    public abstract DirectoryProperty getCache();

    /** Leaves this project out. */
    public abstract Property<Boolean> getSkip();

    /** The names of the test tasks whose tests count; {@code test} by default. */
    public abstract ListProperty<String> getTestTasks();

    /** PIT's own options. */
    @Nested
    public abstract PitSettings getPit();

    /** Configures PIT's own options. */
    public void pit(Action<? super PitSettings> action) {
        action.execute(getPit());
    }
}
