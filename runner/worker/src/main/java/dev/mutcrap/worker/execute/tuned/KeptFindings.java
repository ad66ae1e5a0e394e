package dev.mutcrap.worker.execute.tuned;

import com.google.gson.Gson;
import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.shim.bridge.CacheMessages;
import dev.mutcrap.shim.bridge.CacheMessages.News;
import dev.mutcrap.shim.bridge.CacheMessages.Recalled;
import dev.mutcrap.shim.bridge.CacheMessages.Wanted;
import dev.mutcrap.shim.bridge.Messages.Ruling;
import dev.mutcrap.shim.bridge.Messages.TestRuns;
import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.Forks;
import dev.mutcrap.worker.reuse.Cache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.DetectionStatus;

/** Gives tasks the findings of earlier runs where Rust says that they hold, and hands it the new ones with all that they rest on. */
final class KeptFindings implements Memory {
    /** Begins the key for a test class that needs others, which a run that reuses its kills would not find out again. */
    private static final String DEPENDENT = "dependent ";

    private final Gson gson = new Gson();
    private final Cache cache;
    private final Forks forks;
    private final KeptPasses passes;
    private final Map<String, Integer> partsOfTests = new HashMap<>();
    private final Map<Integer, String> namesOfTests = new HashMap<>();
    private final Set<Integer> reached = new HashSet<>();

    /** What the cache holds of a {@link Finding}. */
    private static final class Stored {
        TestRuns observed;
        Ruling ruling;
        List<String> killers;
        Set<String> trustedClasses;
        int testsRun;
    }

    KeptFindings(Cache cache, Forks forks) {
        this.cache = cache;
        this.forks = forks;
        this.passes = new KeptPasses(cache, forks.all, trace -> partsOfTests.get(trace.name));
        for (Fork fork : forks.all) {
            String name = fork.name();
            fork.traces.values().forEach(trace -> partsOfTests.put(trace.name, cache.test(name, trace.id)));
        }
        partsOfTests.forEach((name, part) -> namesOfTests.put(part, name));
    }

    private int methodOf(Task task) {
        return cache.code.method(task.mutant.getId().getLocation()).orElseThrow();
    }

    private String keyOf(Task task) {
        return String.join(
                " ",
                cache.code.nameOfPart(methodOf(task)),
                task.mutant.getMutator(),
                forks.probes.positionsOf(task.mutant).toString(),
                // The compiler's number for a lambda changes with other methods.
                task.mutant.getDescription().replaceAll("(lambda\\$\\S*\\$)\\d+", "$1"));
    }

    private Stream<String> covering(Task task) {
        return task.mutant.getTestsInOrder().stream().map(TestInfo::getName);
    }

    private List<Integer> partsOf(Stream<String> tests) {
        return tests.distinct().map(partsOfTests::get).collect(Collectors.toList());
    }

    private static Wanted wanted(String key, List<Integer> tests) {
        Wanted wanted = new Wanted();
        wanted.key = key;
        wanted.tests = tests;
        return wanted;
    }

    void recall(List<Task> tasks, Remarks remarks) {
        List<String> classes = forks.all.stream()
                .flatMap(it -> it.traces.keySet().stream())
                .map(id -> id.testClass)
                .distinct()
                .collect(Collectors.toList());
        List<Wanted> all = new ArrayList<>();
        tasks.forEach(task -> all.add(wanted(keyOf(task), partsOf(covering(task)))));
        classes.forEach(name -> all.add(wanted(DEPENDENT + name, List.of())));
        Iterator<Recalled> answers =
                cache.ask(step -> step.recall = all).recalled.iterator();
        for (Task task : tasks) {
            Recalled answer = answers.next();
            task.recalled = answer.data == null ? null : findingOf(gson.fromJson(answer.data, Stored.class));
            task.formerKiller = namesOfTests.get(answer.first);
            if (!answer.passed.isEmpty() || !answer.spared.isEmpty()) {
                task.sparing = passes.sparing(task, keyOf(task), answer);
            }
        }
        classes.forEach(name ->
                Optional.ofNullable(answers.next().data).ifPresent(test -> remarks.dependsOnOthers(name, test)));
    }

    private static Finding findingOf(Stored stored) {
        Finding finding = new Finding(stored.observed, stored.killers);
        finding.ruling = stored.ruling;
        finding.trustedClasses = stored.trustedClasses;
        finding.testsRun = stored.testsRun;
        return finding;
    }

    @Override
    public void keep(Task task) {
        List<Touches> all = task.touchesIn(scope -> true);
        News news = new News();
        news.initialisers = cache.footprints.ofNewInitialisers(all);
        List<Integer> uses =
                cache.footprints.of(all.stream().filter(Objects::nonNull).collect(Collectors.toList())).uses;
        uses.addAll(cache.code.unmarked());
        if (task.finding != null) {
            news.findings = List.of(describe(task, task.finding));
        }
        synchronized (reached) {
            news.reached = uses.stream().filter(reached::add).collect(Collectors.toList());
            cache.ask(step -> step.keep = news);
        }
    }

    private CacheMessages.Finding describe(Task task, Finding finding) {
        CacheMessages.Finding kept = new CacheMessages.Finding();
        kept.key = keyOf(task);
        kept.detected = finding.ruling.detected;
        kept.unsure = finding.unsure
                || forks.launcher.isBlind()
                || finding.ruling.status.equals(DetectionStatus.RUN_ERROR.name());
        Set<Scope> scopes = kept.detected
                ? finding.failures.stream().map(it -> it.scope).collect(Collectors.toSet())
                : task.touches.keySet();
        Stream<String> ran =
                scopes.stream().flatMap(scope -> scope.traces.stream()).map(trace -> trace.name);
        kept.tests = partsOf(kept.detected ? ran : Stream.concat(ran, covering(task)));
        kept.allTests = scopes.stream().anyMatch(scope -> scope.width == Scope.Width.FORK);
        kept.footprint = cache.footprints.of(task.touchesIn(scopes::contains));
        kept.footprint.uses.add(methodOf(task));
        // A class that ran whole would run an added test too.
        scopes.stream()
                .filter(scope -> scope.width != Scope.Width.TESTS)
                .flatMap(scope -> scope.trial().classes.stream())
                .distinct()
                .forEach(name -> kept.footprint.uses.addAll(cache.code.testLists(cache.code.ofTestClass(name))));
        kept.passes = kept.detected || kept.unsure ? null : passes.describe(task, methodOf(task));
        Stored stored = new Stored();
        stored.observed = finding.observed;
        stored.ruling = finding.ruling;
        stored.killers = finding.killers();
        stored.trustedClasses = finding.failures.stream()
                .filter(it -> !it.despiteDoubt)
                .map(it -> it.scope.testClass)
                .collect(Collectors.toSet());
        stored.testsRun = finding.testsRun;
        kept.data = gson.toJson(stored);
        return kept;
    }

    @Override
    public void withdraw(List<Task> tasks) {
        News news = new News();
        news.withdrawn = tasks.stream().map(this::keyOf).collect(Collectors.toList());
        cache.ask(step -> step.keep = news);
    }

    /** Keeps the remarks that still matter once their cause does not run, and says how much was reused. */
    void end(List<Task> tasks, Remarks remarks) {
        News news = new News();
        news.findings = new ArrayList<>();
        remarks.dependent().forEach((testClass, test) -> {
            CacheMessages.Finding remark = new CacheMessages.Finding();
            remark.key = DEPENDENT + testClass;
            remark.tests = partsOf(forks.all.stream()
                    .flatMap(fork -> fork.tracesOf(testClass).stream())
                    .map(it -> it.name));
            remark.data = test;
            news.findings.add(remark);
        });
        cache.ask(step -> step.keep = news);
        CacheMessages.Summary summary = new CacheMessages.Summary();
        summary.total =
                (int) tasks.stream().filter(task -> task.finding != null).count();
        summary.reused = (int) tasks.stream()
                .filter(task -> task.finding != null && task.finding.isReused())
                .count();
        if (summary.total > 0) {
            cache.ask(step -> step.summary = summary);
        }
    }
}
