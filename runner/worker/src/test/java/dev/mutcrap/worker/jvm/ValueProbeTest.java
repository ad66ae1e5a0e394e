package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Counting;
import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Samples;
import dev.mutcrap.minion.boot.Values;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.worker.OwnCounters;
import dev.mutcrap.worker.pit.TestJvm;
import dev.mutcrap.worker.scan.Codebase;
import java.lang.reflect.InvocationTargetException;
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

        public static String ints(int left, int right) {
            return left * right + " " + (left & right) + (left | right) + (left ^ right) + (left << right)
                    + (left >> right) + (left >>> right);
        }

        public static String divisions(int left, int right) {
            return left / right + " " + left % right + (long) left / right + (long) left % right;
        }

        public static String longs(int left, int right) {
            long first = left;
            return first * right + " " + (first & right) + (first ^ right) + (first << right) + (first >> right)
                    + (first >>> right);
        }

        public static float floats(int left, int right) {
            float first = left;
            return first < right ? first * right : first - right;
        }

        public static double doubles(int left, int right) {
            double first = left;
            return first >= right ? first / right : first % (right + 1);
        }

        public static boolean references(int left, int right) {
            Object first = left == right ? null : Sample.class;
            return first == null || first != (right > 0 ? Sample.class : Object.class);
        }
    }

    private static final String NAME = Sample.class.getName();

    private final ClassByteArraySource classpath = ClassloaderByteArraySource.fromContext();

    /** With counters of its own: the JVM's are in use when mutcrap analyses this module. */
    private Class<?> load(byte[] bytes) {
        return new ClassLoader(ValueProbeTest.class.getClassLoader()) {
            Class<?> define() {
                for (Class<?> type :
                        List.of(Counting.class, Hits.Size.class, Hits.class, Samples.class, Values.class)) {
                    byte[] own = classpath.getBytes(type.getName()).orElseThrow();
                    defineClass(type.getName(), own, 0, own.length);
                }
                return defineClass(NAME, bytes, 0, bytes.length);
            }
        }.define();
    }

    private static Object resultOf(Method method, Object[] arguments) throws IllegalAccessException {
        try {
            return method.invoke(null, arguments);
        } catch (InvocationTargetException thrown) {
            assertThat(thrown).hasCauseInstanceOf(ArithmeticException.class);
            return ArithmeticException.class;
        }
    }

    @Test
    void aMutantGivesAnotherResultOnlyForInputsThatHitItsProbe() throws ReflectiveOperationException {
        Job job = new Job();
        job.tests.classes.add(TestJvm.jarOf(Sample.class));
        Probes probes = new Probes(new Codebase(job), Set.of(NAME));
        Class<?> probed = load(probes.addTo(classpath.getBytes(NAME).orElseThrow()));
        Mutater pit = new GregorEngineFactory()
                .createEngine(EngineArguments.arguments().withMutators(List.of("DEFAULTS", "REMOVE_CONDITIONALS")))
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
                int[] counts = OwnCounters.cleared(probed.getClassLoader(), probes.count());
                probed.getClassLoader()
                        .loadClass(Samples.class.getName())
                        .getMethod("prepare", int.class)
                        .invoke(null, counts.length);
                Object result = resultOf(original, arguments);
                assertThat(result)
                        .as("%s with probes", original)
                        .isEqualTo(
                                resultOf(Sample.class.getMethod(mutant.getMethod(), int.class, int.class), arguments));
                boolean differs = !Objects.equals(result, resultOf(mutated, arguments));
                boolean hit = counts[probes.ofValue(mutant).getAsInt()] > 0;
                assertThat(hit || !differs)
                        .as("%s for %s", mutant, Arrays.toString(arguments))
                        .isTrue();
                hits.add(hit);
            }
            assertThat(hits).as("it spares some inputs of %s", mutant).containsExactlyInAnyOrder(true, false);
        }
        assertThat(watched).hasSizeGreaterThan(55);
    }
}
