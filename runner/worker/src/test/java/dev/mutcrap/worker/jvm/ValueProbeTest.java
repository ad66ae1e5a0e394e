package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Values;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.worker.pit.TestJvm;
import dev.mutcrap.worker.scan.Codebase;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.EngineArguments;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.config.GregorEngineFactory;

class ValueProbeTest {
    public static final class Sample {
        private Sample() {}

        public static boolean two(int left, int right) {
            return left < right;
        }

        public static int one(int left, int right) {
            return left >= 0 ? left + right : left - right;
        }

        public static long wide(int left, int right) {
            long first = left;
            return first > 1 ? first - right : 0;
        }

        public static Object object(int left, int right) {
            return left <= right ? null : Thread.State.NEW;
        }
    }

    private static final String NAME = Sample.class.getName();

    private final ClassByteArraySource classpath = ClassloaderByteArraySource.fromContext();

    /** With counters of its own: the JVM's are in use when mutcrap analyses this module. */
    private Class<?> load(byte[] bytes) {
        return new ClassLoader(ValueProbeTest.class.getClassLoader()) {
            Class<?> define() {
                for (Class<?> type : List.of(Hits.class, Values.class)) {
                    byte[] own = classpath.getBytes(type.getName()).orElseThrow();
                    defineClass(type.getName(), own, 0, own.length);
                }
                return defineClass(NAME, bytes, 0, bytes.length);
            }
        }.define();
    }

    @Test
    void aMutantGivesAnotherResultOnlyForInputsThatHitItsProbe() throws ReflectiveOperationException {
        Job job = new Job();
        job.tests.classes.add(TestJvm.jarOf(Sample.class));
        Probes probes = new Probes(new Codebase(job), Set.of(NAME));
        Class<?> probed = load(probes.addTo(classpath.getBytes(NAME).orElseThrow()));
        Mutater pit = new GregorEngineFactory()
                .createEngine(EngineArguments.arguments())
                .createMutator(classpath);
        List<MutationDetails> watched = new ArrayList<>(pit.findMutations(ClassName.fromString(NAME)));
        watched.removeIf(mutant -> probes.ofValue(mutant).isEmpty());

        for (MutationDetails mutant : watched) {
            Method original = probed.getMethod(mutant.getMethod(), int.class, int.class);
            Method mutated = load(pit.getMutation(mutant.getId()).getBytes())
                    .getMethod(mutant.getMethod(), int.class, int.class);
            Set<Boolean> hits = new HashSet<>();
            for (int input = 0; input < 25; input++) {
                Object[] arguments = {input / 5 - 2, input % 5 - 2};
                int[] counts = new int[probes.count()];
                probed.getClassLoader()
                        .loadClass(Hits.class.getName())
                        .getField("counts")
                        .set(null, counts);
                boolean differs = !Objects.equals(original.invoke(null, arguments), mutated.invoke(null, arguments));
                boolean hit = counts[probes.ofValue(mutant).getAsInt()] > 0;
                assertThat(hit || !differs)
                        .as("%s for %s", mutant, Arrays.toString(arguments))
                        .isTrue();
                hits.add(hit);
            }
            assertThat(hits).as("it spares some inputs of %s", mutant).containsExactlyInAnyOrder(true, false);
        }
        assertThat(watched).hasSizeGreaterThan(10);
    }
}
