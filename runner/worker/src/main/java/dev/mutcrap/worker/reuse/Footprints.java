package dev.mutcrap.worker.reuse;

import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.minion.tuned.Touches.Way;
import dev.mutcrap.shim.bridge.CacheMessages.Footprint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns what minions have noted into parts. All threads share it. */
public final class Footprints {
    /** In a method's part: the body of a lambda, in Java and in Kotlin's two forms. */
    private static final Pattern LAMBDA = Pattern.compile("[.$]lambda[$-]|\\$\\d+\\.invoke\\(");

    private final Code code;
    private final Surroundings surroundings;
    private final Map<Way, Map<String, List<Integer>>> known = new EnumMap<>(Way.class);
    private final Set<String> written = ConcurrentHashMap.newKeySet();
    private final Set<List<Integer>> sentInitialisers = ConcurrentHashMap.newKeySet();

    Footprints(Code code, Surroundings surroundings) {
        this.code = code;
        this.surroundings = surroundings;
        Stream.of(Way.values()).forEach(way -> known.put(way, new ConcurrentHashMap<>()));
    }

    /** Of some runs together. A null stands for one that never answered. */
    public Footprint of(Collection<Touches> runs) {
        BitSet uses = new BitSet();
        BitSet leaves = new BitSet();
        BitSet scratch = new BitSet();
        for (Touches run : runs) {
            if (run == null) {
                uses.set(surroundings.everything());
                continue;
            }
            for (int part : run.parts) {
                (code.isField(part) ? leaves : uses).set(part);
            }
            written.addAll(run.others.getOrDefault(Way.WRITTEN, List.of()));
            run.others.forEach((way, items) -> items.forEach(item -> {
                if (way == Way.PROBED && written.contains(item)) {
                    // As a logger looks at its file, and at the folder for it.
                    return;
                }
                for (int part : known.get(way).computeIfAbsent(item, unused -> surroundings.of(way, item))) {
                    (way == Way.WRITTEN ? leaves : uses).set(part);
                    if (way == Way.WRITTEN && surroundings.isScratch(item)) {
                        scratch.set(part);
                    }
                }
            }));
        }
        uses.andNot(scratch);
        return footprint(uses.stream(), leaves.stream());
    }

    /** Of one test's or class's stretches. It does not leave the JDK's defaults that it is seen to put back. */
    public Footprint ofLasting(Collection<Touches> stretches) {
        return withoutRestored(of(stretches), stretches);
    }

    /** As {@link #ofLasting}. It also leaves what its static initialisers have put outside their own classes. */
    public Footprint withInitialisers(Collection<Touches> stretches) {
        Footprint footprint = of(stretches);
        stretches.stream().flatMap(run -> run.initialisers.stream()).forEach(parts -> {
            String own = code.nameOfPart(parts[0]).replaceFirst("<clinit>.*", "");
            IntStream.of(parts)
                    .filter(part -> code.isField(part) && !code.nameOfPart(part).startsWith(own))
                    .forEach(footprint.leaves::add);
        });
        return withoutRestored(footprint, stretches);
    }

    private Footprint withoutRestored(Footprint footprint, Collection<Touches> stretches) {
        if (stretches.stream().mapToInt(it -> it.defaults).reduce(0, (one, other) -> one ^ other) == 0) {
            footprint.leaves.removeIf(part -> part == code.watchedDefaults);
        }
        return footprint;
    }

    public boolean changesJdk(Footprint lasting) {
        return lasting.leaves.stream().anyMatch(this::isOfJdk);
    }

    private boolean isOfJdk(int part) {
        return part == code.jdkDefaults || part == code.watchedDefaults;
    }

    private static Footprint footprint(IntStream uses, IntStream leaves) {
        Footprint footprint = new Footprint();
        footprint.uses = uses.boxed().collect(Collectors.toCollection(ArrayList::new));
        footprint.leaves = leaves.boxed().collect(Collectors.toCollection(ArrayList::new));
        return footprint;
    }

    /** Those of the static initialisers in these runs. */
    public List<Footprint> ofInitialisers(Collection<Touches> runs) {
        return ofInitialisers(runs, new HashSet<>());
    }

    /** The same, but for those that an earlier call of this has given. */
    public List<Footprint> ofNewInitialisers(Collection<Touches> runs) {
        return ofInitialisers(runs, sentInitialisers);
    }

    private List<Footprint> ofInitialisers(Collection<Touches> runs, Set<List<Integer>> given) {
        return runs.stream()
                .filter(Objects::nonNull)
                .flatMap(run -> run.initialisers.stream())
                .filter(parts -> given.add(IntStream.of(parts).boxed().collect(Collectors.toList())))
                .map(parts -> footprint(
                        IntStream.of(parts).filter(part -> !code.isField(part)),
                        IntStream.concat(
                                IntStream.of(parts[0]),
                                IntStream.of(parts)
                                        .filter(code::isField)
                                        .map(part -> isOfJdk(part) ? code.initialDefaults : part))))
                .collect(Collectors.toList());
    }

    /** The static initialisers in these runs that are not {@code ofModule} and run a method that is. That takes a class's name. */
    public List<Integer> fixtures(Collection<Touches> runs, Predicate<String> ofModule) {
        IntPredicate isOfModule = part -> ofModule.test(code.nameOfPart(part).replaceFirst("\\.[^.]*$", ""));
        return runs.stream()
                .flatMap(run -> run.initialisers.stream())
                .filter(parts ->
                        !isOfModule.test(parts[0]) && IntStream.of(parts).anyMatch(isOfModule))
                .map(parts -> parts[0])
                .collect(Collectors.toList());
    }

    /**
     * What a test used in its {@code first} run and not {@code again}, but for static initialisers. If it may have filled a
     * cache, that goes for a method that ran less often too, where both runs are {@code counted} to their ends.
     */
    public List<Integer> usedOnce(List<Touches> first, List<Touches> again, boolean runsCodeOnce, boolean counted) {
        Footprint before = of(first);
        Set<Integer> once = new TreeSet<>(before.uses);
        of(again).uses.forEach(once::remove);
        once.removeIf(code::isInitialiser);
        if (counted
                && (runsCodeOnce || !before.leaves.isEmpty() || once.stream().anyMatch(code::isMethod))) {
            Map<Integer, Long> later = counts(again);
            counts(first).forEach((part, count) -> {
                if (count > later.getOrDefault(part, 0L) && !code.isField(part) && !code.isInitialiser(part)) {
                    once.add(part);
                }
            });
        }
        first.stream()
                .flatMap(run -> run.initialisers.stream())
                .filter(this::runsAnothersLambda)
                .flatMapToInt(IntStream::of)
                .filter(code::isMethod)
                .forEach(once::add);
        return new ArrayList<>(once);
    }

    /** As when it is the first to ask for a lazy value, which then serves tests that never use the initialiser's class. */
    private boolean runsAnothersLambda(int[] initialiser) {
        String own = code.nameOfPart(initialiser[0]).replaceFirst("(\\$|\\.<clinit>).*", "");
        return IntStream.of(initialiser)
                .mapToObj(code::nameOfPart)
                .anyMatch(name ->
                        LAMBDA.matcher(name).find() && !name.startsWith(own + ".") && !name.startsWith(own + "$"));
    }

    private static Map<Integer, Long> counts(List<Touches> runs) {
        Map<Integer, Long> counts = new HashMap<>();
        for (Touches run : runs) {
            for (int at = 0; at < run.parts.length; at++) {
                counts.merge(run.parts[at], (long) run.counts[at], Long::sum);
            }
        }
        return counts;
    }
}
