package dev.mutcrap.minion.framework;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.ClasspathResourceSource;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Engines such as Cucumber's and Kotest's, whose tests are no methods. */
class OtherEngineTest {
    private static TestDescriptor leaf(TestDescriptor parent, String name, TestSource source) {
        TestDescriptor leaf = new AbstractTestDescriptor(parent.getUniqueId().append("leaf", name), name, source) {
            @Override
            public Type getType() {
                return Type.TEST;
            }
        };
        parent.addChild(leaf);
        return leaf;
    }

    /** Each class brings one test that does not name it as its source. */
    private static final class Scenarios implements TestEngine {
        @Override
        public String getId() {
            return "scenarios";
        }

        @Override
        public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
            TestDescriptor engine = new EngineDescriptor(id, getId());
            request.getSelectorsByType(ClassSelector.class).forEach(it -> leaf(engine, it.getClassName(), null));
            return engine;
        }

        @Override
        public void execute(ExecutionRequest request) {
            run(request.getRootTestDescriptor(), request.getEngineExecutionListener());
        }

        private static void run(TestDescriptor node, EngineExecutionListener listener) {
            listener.executionStarted(node);
            node.getChildren().forEach(child -> run(child, listener));
            listener.executionFinished(node, TestExecutionResult.successful());
        }
    }

    private static LauncherDiscoveryRequest request(List<String> classes) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(classes.stream().map(DiscoverySelectors::selectClass).collect(Collectors.toList()))
                .build();
    }

    /** The class that each test counts towards. */
    private static List<String> owners(List<String> classes) {
        List<String> owners = new ArrayList<>();
        Reporter reporter = new Reporter() {
            private String entered;

            @Override
            public void enter(String testClass, String id) {
                entered = testClass;
            }

            @Override
            public void ran(String className, String name) {
                owners.add(entered);
            }

            @Override
            public void failed(String name, Throwable failure) {
                owners.add("failed");
            }
        };
        Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .addTestEngines(new Scenarios())
                .build());
        launcher.execute(
                request(classes),
                new PlatformListener(
                        TestRules.Tool.SUREFIRE,
                        new Progress(reporter),
                        classes,
                        name -> launcher.discover(request(List.of(name))),
                        false));
        return owners;
    }

    @Test
    void aTestBelongsToTheClassThatBroughtIt() {
        assertThat(owners(List.of("a.Checkout"))).containsExactly("a.Checkout");
        assertThat(owners(List.of("a.Checkout", "a.Refund"))).containsExactly("a.Checkout", "a.Refund");
    }

    private static boolean gradleKeeps(String included, TestSource source) {
        TestRules rules = Run.rules(TestRules.Launcher.PLATFORM, TestRules.Tool.GRADLE);
        rules.includedNames.add(included);
        TestDescriptor test = leaf(new EngineDescriptor(UniqueId.forEngine("other"), "other"), "pays", source);
        return ((PostDiscoveryFilter) PlatformFilters.of(rules).get(0))
                .apply(test)
                .included();
    }

    @Test
    void gradleFiltersByClassMethodOrNameAndKeepsWhatHasNone() {
        assertThat(gradleKeeps("a.Spec.pays", ClassSource.from("a.Spec"))).isTrue();
        assertThat(gradleKeeps("a.Spec.refunds", ClassSource.from("a.Spec"))).isFalse();
        assertThat(gradleKeeps("a.Spec.adds", MethodSource.from("a.Spec", "adds")))
                .isTrue();
        assertThat(gradleKeeps("a.Spec.refunds", MethodSource.from("a.Spec", "adds")))
                .isFalse();
        assertThat(gradleKeeps("a.Spec", ClasspathResourceSource.from("shop.feature")))
                .isTrue();
    }
}
