package dev.mutcrap.minion.framework;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.surefire.api.testset.TestListResolver;
import org.apache.maven.surefire.group.match.GroupMatcher;
import org.apache.maven.surefire.shared.utils.StringUtils;

/** One launch of sample classes, and what it reported. */
public final class Run implements Reporter {
    private static volatile Run current;

    /** The names of the tests. */
    final List<String> ran = new ArrayList<>();

    /** The names of the failures, from their class's simple name on. */
    final List<String> failed = new ArrayList<>();

    /** The marks that the samples have set, in order. */
    final List<String> marks = new ArrayList<>();

    private final Map<String, Place> places = new TreeMap<>();
    private Place place;

    static TestRules rules(TestRules.Launcher launcher, TestRules.Tool tool) {
        TestRules rules = new TestRules();
        rules.launcher = launcher;
        rules.tool = tool;
        if (tool == TestRules.Tool.SUREFIRE) {
            Stream.of(TestListResolver.class, GroupMatcher.class, StringUtils.class)
                    .forEach(type -> rules.toolClasspath.add(jar(type)));
        }
        return rules;
    }

    private static String jar(Class<?> type) {
        try {
            return Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException impossible) {
            throw new AssertionError(impossible);
        }
    }

    static List<String> names(Class<?>... classes) {
        return Stream.of(classes).map(Class::getName).collect(Collectors.toList());
    }

    static Run of(TestRules rules, Class<?>... classes) {
        return of(rules, names(classes), (framework, run) -> framework.runClasses(names(classes), run));
    }

    static Run of(TestRules rules, List<String> all, BiConsumer<Framework, Run> launch) {
        Run run = new Run();
        current = run;
        try (Framework framework = Frameworks.open(rules, Thread.currentThread().getContextClassLoader(), all)) {
            launch.accept(framework, run);
        }
        return run;
    }

    /** Runs the tests that set these marks once more, by their ids. */
    Run again(TestRules rules, List<String> all, String... marks) {
        List<String> classes = Stream.of(marks).map(this::testClass).distinct().collect(Collectors.toList());
        List<String> ids = Stream.of(marks).map(this::id).collect(Collectors.toList());
        return of(rules, all, (framework, run) -> framework.runTests(classes, ids, run));
    }

    /** Samples call this to learn what their code counts towards. */
    public static void mark(String mark) {
        current.marks.add(mark);
        current.places.put(mark, current.place);
    }

    String testClass(String mark) {
        return places.get(mark).testClass;
    }

    String id(String mark) {
        return places.get(mark).id;
    }

    Place place(String mark) {
        return places.get(mark);
    }

    static Place wholeOf(Class<?> type) {
        return new Place(type.getName(), null);
    }

    @Override
    public void enter(String testClass, String id) {
        place = new Place(testClass, id);
    }

    @Override
    public void ran(String className, String name) {
        ran.add(name);
    }

    @Override
    public void failed(String name, Throwable failure) {
        failed.add(name.substring(name.lastIndexOf('$') + 1));
    }
}
