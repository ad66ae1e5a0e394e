package dev.mutcrap.worker.profile;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.shim.bridge.CacheMessages;
import dev.mutcrap.shim.bridge.CacheMessages.ClassProfile;
import dev.mutcrap.shim.bridge.CacheMessages.ForkProfile;
import dev.mutcrap.shim.bridge.CacheMessages.KnownClass;
import dev.mutcrap.shim.bridge.CacheMessages.Trace;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.reuse.Cache;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Fills forks with the traces that an earlier run has left, where Rust says that they hold, and hands it the new ones. */
final class KeptProfile {
    /** Beyond this share of a fork's time, running only the stale classes saves too little to risk running them twice. */
    private static final double MOST_TO_REPEAT = 0.6;

    final Cache cache;
    private final Probes probes;
    private final ClassState state;
    private final TraceCodec codec;
    private final Map<String, List<KnownClass>> known = new HashMap<>();

    /** Each fork as the cache has it, with its stale classes too. */
    private final Map<String, Fork> earlier = new HashMap<>();

    /** What ran of each fork that is filled from the cache. */
    private final Map<String, Fork> rests = new HashMap<>();

    KeptProfile(Cache cache, Probes probes, List<Fork> forks, ClassState state) {
        this.cache = cache;
        this.probes = probes;
        this.state = state;
        this.codec = new TraceCodec(probes, cache);
        List<CacheMessages.Fork> now = forks.stream().map(KeptProfile::describe).collect(Collectors.toList());
        List<List<KnownClass>> answers = cache.ask(step -> step.compare = now).known;
        for (int at = 0; at < forks.size(); at++) {
            if (!answers.get(at).isEmpty()) {
                Fork old = forks.get(at).again(forks.get(at).classes);
                answers.get(at).forEach(each -> codec.decode(each.data, each.name, old));
                known.put(old.name(), answers.get(at));
                earlier.put(old.name(), old);
            }
        }
    }

    private static CacheMessages.Fork describe(Fork fork) {
        CacheMessages.Fork described = new CacheMessages.Fork();
        described.name = fork.name();
        described.classes = fork.classes;
        described.divisible = fork.isDivisible();
        return described;
    }

    boolean computedLong(Fork fork) {
        return earlier.containsKey(fork.name()) && earlier.get(fork.name()).computesLong();
    }

    private Set<String> classesOf(Fork fork, Predicate<KnownClass> wanted) {
        return known.get(fork.name()).stream().filter(wanted).map(it -> it.name).collect(Collectors.toSet());
    }

    /** The parts of it that have to run, for so many JVMs at most. One may have no class. None if all of it must run. */
    List<Fork> rest(Fork fork, int threads) {
        Fork old = earlier.get(fork.name());
        if (old == null) {
            return List.of();
        }
        List<String> stale = new ArrayList<>(fork.classes);
        stale.removeAll(classesOf(fork, it -> it.kept));
        Map<String, Long> nanos = stale.stream().distinct().collect(Collectors.toMap(it -> it, old::warmNanosOf));
        List<List<String>> parts = Spread.of(stale, classesOf(fork, it -> it.loner)::contains, nanos::get, threads);
        return parts.stream().anyMatch(part -> old.nanosOf(part) > MOST_TO_REPEAT * old.nanosOf(old.allClasses()))
                ? List.of()
                : parts.stream().map(fork::again).collect(Collectors.toList());
    }

    /** Of the earlier run of a fork that has a {@link #rest}. */
    long millisOf(Fork fork) {
        return earlier.get(fork.name()).millis;
    }

    /** Fills {@code fork} from the cache and from its {@link #rest}, which has run. False if they do not go together. */
    boolean fill(Fork fork, List<Fork> parts) {
        Fork old = earlier.get(fork.name());
        Fork rest = fork.joined(parts);
        Set<String> kept = classesOf(fork, it -> it.kept);
        BitSet covered = probesOf(old, kept);
        covered.or(probesOf(rest, rest.classes));
        // What only a replaced class covered may be code that runs once, and that a kept one would now run.
        boolean coversAlike = isWithin(probesOf(old, old.allClasses()), covered)
                && isWithin(probesOf(rest, Set.of("")), probesOf(old, Set.of("")));
        boolean placesAll = rest.classes.isEmpty() || (old.placesAllTests() && rest.placesAllTests());
        if (!rest.failures().isEmpty() || !coversAlike || !placesAll) {
            return false;
        }
        CacheMessages.Suffices question = new CacheMessages.Suffices();
        question.rest = profileOf(fork, rest, false);
        question.initialisers = cache.footprints.ofInitialisers(touchesOf(rest));
        question.apart = rest.classes.subList(parts.get(0).classes.size(), rest.classes.size());
        if (!cache.ask(step -> step.suffices = question).suffices) {
            return false;
        }
        Set<String> all = fork.allClasses();
        all.addAll(kept);
        all.forEach(name -> fork.adopt(kept.contains(name) ? old : rest, name));
        long added = rest.nanosOf(rest.classes) - old.nanosOf(rest.classes);
        fork.millis = Math.max(rest.millis, old.millis + Math.max(0, TimeUnit.NANOSECONDS.toMillis(added)));
        rests.put(fork.name(), rest);
        return true;
    }

    private static List<Touches> touchesOf(Fork ran) {
        return ran.traces.values().stream().flatMap(it -> it.touches.stream()).collect(Collectors.toList());
    }

    private static BitSet probesOf(Fork fork, Collection<String> classes) {
        BitSet probes = new BitSet();
        classes.stream()
                .flatMap(name -> fork.tracesOf(name).stream())
                .forEach(it -> IntStream.of(it.probes).forEach(probes::set));
        probes.clear(0, Hits.FIRST_BLOCK);
        return probes;
    }

    private static boolean isWithin(BitSet some, BitSet all) {
        return some.stream().allMatch(all::get);
    }

    /** Begins the new cache, once the forks have had their second run. */
    void store(List<Fork> forks) {
        CacheMessages.Begin begin = new CacheMessages.Begin();
        List<Touches> all = new ArrayList<>();
        for (Fork fork : forks) {
            Fork ran = rests.getOrDefault(fork.name(), fork);
            (rests.containsKey(fork.name()) ? begin.partial : begin.whole).add(profileOf(fork, ran, true));
            all.addAll(touchesOf(ran));
        }
        begin.initialisers = cache.footprints.ofNewInitialisers(all);
        cache.ask(step -> step.begin = begin);
    }

    /** That of the part of {@code fork} which {@code ran}. It is {@code complete} after its second run. */
    private ForkProfile profileOf(Fork fork, Fork ran, boolean complete) {
        // A launcher looks into every class that it is given. What it finds there matters to that class alone.
        Set<Integer> discovered = ran.classes.isEmpty() || !fork.isDivisible()
                ? Set.of()
                : fork.suite.classes.stream()
                        .flatMap(name -> cache.code.ofTestClass(name).stream())
                        .collect(Collectors.toSet());
        ForkProfile profile = new ForkProfile();
        profile.name = fork.name();
        profile.classes = new ArrayList<>();
        for (String name : ran.allClasses()) {
            ClassProfile each = new ClassProfile();
            each.name = name;
            each.declarations = cache.code.ofTestClass(name);
            each.traces = ran.tracesOf(name).stream()
                    .map(trace -> traceOf(profile.name, trace, discovered, complete))
                    .collect(Collectors.toCollection(ArrayList::new));
            addTestList(each, ran, profile.name);
            each.data = complete ? codec.encode(ran, name) : "";
            profile.classes.add(each);
        }
        return profile;
    }

    /** A test that is added to a class makes that class run again. Its other tests stay fresh if they have nothing to do with it. */
    private void addTestList(ClassProfile profile, Fork ran, String fork) {
        List<Integer> lists = cache.code.testLists(profile.declarations);
        boolean runApart = ran.tracesOf(profile.name).stream().allMatch(it -> it.isTest() || it.ran.isEmpty());
        if (runApart && !profile.name.isEmpty() && !state.isShared(ran, profile.name)) {
            Trace discovery = new Trace();
            discovery.part = cache.test(fork, new TestId(profile.name, "[the search for its tests]"));
            discovery.isTest = true;
            discovery.footprint = cache.footprints.of(List.of());
            discovery.footprint.uses.addAll(lists);
            profile.traces.add(discovery);
        } else {
            profile.declarations.addAll(lists);
        }
    }

    private Trace traceOf(String fork, TestTrace given, Set<Integer> discovered, boolean complete) {
        Trace trace = new Trace();
        trace.part = cache.test(fork, given.id);
        trace.isTest = given.isTest();
        trace.footprint = cache.footprints.ofLasting(given.touches);
        trace.changesJdk = cache.footprints.changesJdk(trace.footprint);
        if (given.id.testClass.isEmpty()) {
            trace.footprint.uses.removeIf(part -> given.ran.isEmpty() && discovered.contains(part));
            trace.footprint.uses.addAll(cache.code.unmarked());
            trace.footprint.uses.add(cache.code.initialDefaults);
        } else if (complete) {
            trace.once =
                    cache.footprints.usedOnce(given.touches, given.touchesAgain, given.runsCodeOnce, !given.cutOff);
            trace.once.removeIf(discovered::contains);
            trace.fixtures = cache.footprints.fixtures(given.touches, probes::areIn);
        }
        // Reflection on another class sees its test methods too.
        Set<Integer> foreign = new HashSet<>(trace.footprint.uses);
        cache.code.ofTestClass(given.id.testClass).forEach(foreign::remove);
        trace.footprint.uses.addAll(cache.code.testLists(foreign));
        return trace;
    }
}
