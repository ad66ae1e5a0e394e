package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.FailFast;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.config.ClientPluginServices;
import org.pitest.mutationtest.config.MinionSettings;
import org.pitest.mutationtest.config.TestPluginArguments;
import org.pitest.testapi.Description;
import org.pitest.testapi.ResultCollector;
import org.pitest.testapi.TestUnit;
import org.pitest.testapi.execute.FindTestUnits;

/** Finds tests by the names that PIT's coverage run gave them: Jupiter's directly, all others through PIT's adapters. */
final class Tests {
    /** Tests that are ready to run. */
    interface Test {
        /** Returns whether all of it started. Each failure comes with the id of its test, where that is known. */
        boolean run(BiConsumer<String, Throwable> failures);
    }

    private final TestPluginArguments arguments;

    private final Map<String, Map<String, TestUnit>> discovered = new HashMap<>();
    private Jupiter jupiter;
    private FindTestUnits adapters;

    Tests(TestPluginArguments arguments) {
        this.arguments = arguments;
    }

    Test find(String testClass, List<String> names) {
        if (Trial.canShareARun(testClass, names.get(0))) {
            jupiter = jupiter == null ? new Jupiter(arguments.getGroupConfig()) : jupiter;
            return jupiter.test(names.stream()
                    .map(name -> name.substring(testClass.length() + 1))
                    .collect(Collectors.toList()));
        }
        TestUnit unit = discovered.computeIfAbsent(testClass, this::discover).get(names.get(0));
        return failures -> unit != null && run(unit, failures);
    }

    /** Discovery through the JUnit Platform's adapter runs the whole class. */
    void rehearse(String testClass) {
        discovered.put(testClass, discover(testClass));
    }

    private Map<String, TestUnit> discover(String testClass) {
        if (adapters == null) {
            adapters = new FindTestUnits(new MinionSettings(ClientPluginServices.makeForContextLoader())
                    .getTestFrameworkPlugin(arguments, ClassloaderByteArraySource.fromContext()));
        }
        Map<String, TestUnit> units = new HashMap<>();
        try {
            Class<?> type = Class.forName(testClass, false, ClassLoader.getSystemClassLoader());
            for (TestUnit unit : adapters.findTestUnitsForAllSuppliedClasses(List.of(type))) {
                units.put(unit.getDescription().getQualifiedName(), unit);
            }
        } catch (ClassNotFoundException e) {
            System.err.println("mutcrap cannot find the test class " + testClass);
        }
        return units;
    }

    private static boolean run(TestUnit unit, BiConsumer<String, Throwable> failures) {
        Collector collector = new Collector((id, failure) -> {
            failures.accept(id, failure);
            FailFast.goOnIfWanted(unit);
        });
        unit.execute(collector);
        return collector.heard;
    }

    private static final class Collector implements ResultCollector {
        private final BiConsumer<String, Throwable> failures;
        private volatile boolean heard;
        private volatile boolean failed;

        Collector(BiConsumer<String, Throwable> failures) {
            this.failures = failures;
        }

        @Override
        public void notifyStart(Description description) {
            heard = true;
        }

        @Override
        public void notifySkipped(Description description) {
            heard = true;
        }

        @Override
        public void notifyEnd(Description description) {
            heard = true;
        }

        @Override
        public void notifyEnd(Description description, Throwable failure) {
            heard = true;
            if (failure != null) {
                failed = true;
                failures.accept("", failure);
            }
        }

        @Override
        public boolean shouldExit() {
            return failed;
        }
    }
}
