package dev.mutcrap.worker.pit;

import dev.mutcrap.minion.mutators.WrittenEngine;
import dev.mutcrap.shim.bridge.Messages;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.bytecode.analysis.ClassTree;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.CoverageDatabase;
import org.pitest.coverage.NoCoverage;
import org.pitest.mutationtest.History;
import org.pitest.mutationtest.MutationConfig;
import org.pitest.mutationtest.build.InterceptorType;
import org.pitest.mutationtest.build.MutationInterceptor;
import org.pitest.mutationtest.build.MutationSource;
import org.pitest.mutationtest.build.TestPrioritiser;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationEngine;
import org.pitest.mutationtest.incremental.NullHistory;

/** PIT's search for mutants, through all its filters and those of its plugins. */
public final class MutantSearch {
    private final Pit pit;
    private final boolean written;
    private final boolean freshLoaders;

    /** The methods from which filters have taken a mutant, in the searches so far. */
    public final Set<Location> thinned = new HashSet<>();

    /** For the build's measure. Only with {@code freshLoaders} can the mutants of a static initialiser run. */
    public MutantSearch(Pit pit, boolean freshLoaders) {
        this(pit, pit.setup.measure == Messages.Measure.WRITTEN, freshLoaders);
    }

    private MutantSearch(Pit pit, boolean written, boolean freshLoaders) {
        this.pit = pit;
        this.written = written;
        this.freshLoaders = freshLoaders;
    }

    /** As PIT by itself searches. */
    public static MutantSearch classic(Pit pit) {
        return new MutantSearch(pit, false, false);
    }

    /** Whether running the tests can be of any use. It stops at the first class with a mutant, unless a filter needs them all. */
    public boolean findsAny() {
        if (hasProjectFilters()) {
            return !beforeCoverage().isEmpty();
        }
        return new Filters(new NoCoverage(), new NullHistory(), false)
                .byClass()
                .anyMatch(mutants -> !mutants.isEmpty());
    }

    /** All that the filters leave which need no coverage. */
    public List<MutationDetails> beforeCoverage() {
        return new Filters(new NoCoverage(), new NullHistory(), false).all();
    }

    /** The mutants, each with the tests that reach it. */
    public List<MutationDetails> with(CoverageDatabase coverage) {
        return new Filters(coverage, pit.history.store, true).all();
    }

    /** The same as {@link #with} would find, still without their tests. Empty if a plugin may need the profile for it. */
    public Optional<List<MutationDetails>> ahead() {
        if (hasProjectFilters() || pit.history.isInUse()) {
            return Optional.empty();
        }
        AtomicBoolean asked = new AtomicBoolean();
        CoverageDatabase none = new NoCoverage();
        CoverageDatabase watched = (CoverageDatabase) Proxy.newProxyInstance(
                CoverageDatabase.class.getClassLoader(),
                new Class<?>[] {CoverageDatabase.class},
                (proxy, method, arguments) -> {
                    asked.set(true);
                    return method.invoke(none, arguments);
                });
        Filters filters = new Filters(watched, pit.history.store, true);
        filters.assigning = mutant -> List.of();
        List<MutationDetails> found = filters.all();
        return asked.get() ? Optional.empty() : Optional.of(found);
    }

    /** Gives each mutant the tests that reach it. */
    public void assignTests(List<MutationDetails> mutants, CoverageDatabase coverage) {
        TestPrioritiser prioritiser = prioritiser(coverage);
        mutants.forEach(mutant -> mutant.addTestsInOrder(prioritiser.assignTests(mutant)));
    }

    private TestPrioritiser prioritiser(CoverageDatabase coverage) {
        return pit.settings
                .getTestPrioritiser()
                .makeTestPrioritiser(pit.options.getFreeFormProperties(), pit.code, coverage);
    }

    /** From PIT 1.24 on, a plugin can filter the mutants of all classes together. */
    private boolean hasProjectFilters() {
        return AnyVersion.has(pit.plugins, "findProjectFilters")
                && !((List<?>) AnyVersion.call(pit.plugins, "findProjectFilters")).isEmpty();
    }

    private final class Filters {
        private final ClassByteArraySource classes = pit.newClassSource();
        private TestPrioritiser assigning;
        private final Object[] offered;
        private final boolean covered;

        Filters(CoverageDatabase coverage, History history, boolean covered) {
            this.covered = covered;
            assigning = prioritiser(coverage);
            offered = new Object[] {pit.options, coverage, classes, assigning, pit.code, history};
        }

        Stream<Collection<MutationDetails>> byClass() {
            Supplier<MutationInterceptor> create =
                    () -> (MutationInterceptor) create(pit.settings.getInterceptor(), "createInterceptor");
            Stream<ClassName> onClassPath = pit.code.getCodeUnderTestNames().stream()
                    .filter(name -> !pit.hidden.containsKey(name.asJavaName()));
            if (!written) {
                return onClassPath.map(source(pit.classicEngine(), create.get())::createMutations);
            }
            MutationInterceptor filters = WrittenFilters.with(pit.options, pit.avoidCallsTo, freshLoaders, create);
            MutationSource source = source(pit.engine, new Noting(filters));
            return Stream.concat(onClassPath, pit.hidden.keySet().stream().map(ClassName::fromString))
                    .map(name -> WrittenEngine.withoutSpares(source.createMutations(name)));
        }

        private MutationSource source(MutationEngine engine, MutationInterceptor filters) {
            return new MutationSource(new MutationConfig(engine, pit.launch), assigning, classes, filters);
        }

        List<MutationDetails> all() {
            Optional<Object> together = hasProjectFilters()
                    ? Optional.of(create(AnyVersion.call(pit.settings, "getProjectFilter"), "createFilter"))
                    : Optional.empty();
            List<MutationDetails> found = byClass().flatMap(Collection::stream).collect(Collectors.toList());
            Collection<?> kept = together.<Collection<?>>map(
                            it -> (Collection<?>) AnyVersion.call(it, "intercept", found))
                    .orElse(found);
            return kept.stream()
                    .map(MutationDetails.class::cast)
                    .sorted(Comparator.comparing(MutationDetails::getId))
                    .collect(Collectors.toList());
        }

        private Object create(Object factory, String method) {
            Predicate<Object> wanted = it -> covered || typeOf(it).includeInPrescan();
            Object filter = AnyVersion.call(AnyVersion.call(factory, method, offered), "filter", wanted);
            AnyVersion.call(filter, "initialise", pit.code);
            return filter;
        }
    }

    /** Passes everything on to the filters, and notes where they took a mutant. */
    private final class Noting implements MutationInterceptor {
        private final MutationInterceptor filters;

        Noting(MutationInterceptor filters) {
            this.filters = filters;
        }

        @Override
        public Collection<MutationDetails> intercept(Collection<MutationDetails> found, Mutater mutater) {
            Collection<MutationDetails> kept = filters.intercept(found, mutater);
            Set<MutationDetails> all = new HashSet<>(kept);
            found.stream()
                    .filter(it -> !all.contains(it))
                    .forEach(it -> thinned.add(it.getId().getLocation()));
            return kept;
        }

        @Override
        public InterceptorType type() {
            return filters.type();
        }

        @Override
        public void begin(ClassTree type) {
            filters.begin(type);
        }

        @Override
        public void end() {
            filters.end();
        }
    }

    /** Older versions of PIT ask about a filter, and newer ones about its type. */
    private static InterceptorType typeOf(Object filter) {
        return filter instanceof InterceptorType ? (InterceptorType) filter : ((MutationInterceptor) filter).type();
    }
}
