package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.ActiveMutant;
import dev.mutcrap.minion.boot.Counting;
import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Samples;
import dev.mutcrap.minion.boot.StepCounter;
import dev.mutcrap.minion.boot.Values;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.worker.OwnCounters;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.jvm.StepCalls;
import dev.mutcrap.worker.pit.TestJvm;
import dev.mutcrap.worker.scan.Codebase;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.EngineArguments;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationEngine;
import org.pitest.mutationtest.engine.gregor.config.GregorEngineFactory;

class MutantSwitchTest {
    /** A constructor, wide arguments, a loop at the very start, a switch, handlers, a monitor and a lambda. */
    public static final class Sample {
        private final double scale;

        private Sample(int base) {
            this(base > 2 ? base * 1.5 : -base, true);
        }

        private Sample(double scale, boolean keep) {
            this.scale = keep ? scale : 0;
        }

        public static String run(int number) {
            return new Sample(number).guarded(halve(number * 40L), number) + "/" + name(number);
        }

        private static long halve(long value) {
            while (value > 9) {
                value /= 2;
            }
            return value;
        }

        private double guarded(long wide, int divisor) {
            LongUnaryOperator shifted = value -> value + divisor;
            double result = scale;
            try {
                synchronized (this) {
                    long quotient = shifted.applyAsLong(wide) / divisor;
                    result += (double) quotient;
                }
            } catch (ArithmeticException e) {
                result -= 7;
            } finally {
                result *= 2;
            }
            return result;
        }

        private static String name(int number) {
            switch (number) {
                case 0:
                    return "none";
                case 3:
                    return "few";
                default:
                    return "many";
            }
        }
    }

    private static final String NAME = Sample.class.getName();

    private final ClassByteArraySource classpath = ClassloaderByteArraySource.fromContext();
    private final byte[] original = classpath.getBytes(NAME).orElseThrow();
    private final MutationEngine engine =
            new GregorEngineFactory().createEngine(EngineArguments.arguments().withMutators(List.of("ALL")));

    /** With a counter and a switch of its own: the JVM's are in use when mutcrap analyses this module. */
    private Class<?> load(byte[] bytes) {
        return new ClassLoader(MutantSwitchTest.class.getClassLoader()) {
            Class<?> define() {
                for (Class<?> type : List.of(
                        ActiveMutant.class,
                        Counting.class,
                        Samples.class,
                        Values.class,
                        Hits.Size.class,
                        Hits.class,
                        StepCounter.Runaway.class,
                        StepCounter.class)) {
                    byte[] own = classpath.getBytes(type.getName()).orElseThrow();
                    defineClass(type.getName(), own, 0, own.length);
                }
                return defineClass(NAME, bytes, 0, bytes.length);
            }
        }.define();
    }

    private static String behaviour(Class<?> sample, int mutant) throws ReflectiveOperationException {
        Method run = sample.getMethod("run", int.class);
        Method begin = sample.getClassLoader()
                .loadClass(StepCounter.class.getName())
                .getMethod("begin", long.class, long.class);
        sample.getClassLoader()
                .loadClass(ActiveMutant.class.getName())
                .getField("number")
                .set(null, mutant);
        List<Object> results = new ArrayList<>();
        for (int number : new int[] {0, 2, 3, 8}) {
            begin.invoke(null, 10_000, 0);
            try {
                results.add(run.invoke(null, number));
            } catch (InvocationTargetException e) {
                results.add(e.getCause().getClass());
            }
        }
        return results.toString();
    }

    @Test
    void eachSwitchedOnMutantBehavesAsPitsOwnClassForIt() throws ReflectiveOperationException {
        Mutater pit = engine.createMutator(classpath);
        Job job = new Job();
        job.tests.classes.add(TestJvm.jarOf(Sample.class));
        Probes probes = new Probes(new Codebase(job), Set.of(NAME));
        List<Task> tasks = new ArrayList<>();
        pit.findMutations(ClassName.fromString(NAME))
                .forEach(mutant -> tasks.add(new Task(tasks.size() + 1, mutant, probes.of(mutant), null, null)));
        Class<?> switched =
                load(new MutantSwitch(engine, classpath, probes, (name, bytes) -> bytes).build(original, tasks));
        int[] counts = OwnCounters.cleared(switched.getClassLoader(), probes.count());
        Set<String> behaviours = new HashSet<>();

        assertThat(behaviour(switched, 0)).isEqualTo(behaviour(load(original), 0));
        for (Task task : tasks) {
            // Steps end the endless ones.
            Class<?> alone =
                    load(StepCalls.addTo(pit.getMutation(task.mutant.getId()).getBytes()));
            String expected = behaviour(alone, 0);
            assertThat(behaviour(switched, task.number)).as("%s", task.mutant).isEqualTo(expected);
            behaviours.add(expected);
        }
        assertThat(tasks)
                .filteredOn(task -> counts[task.probe] == 0)
                .as("never entered")
                .hasSizeLessThan(tasks.size() / 10);
        assertThat(behaviours).hasSizeGreaterThan(20).anyMatch(it -> it.contains(StepCounter.Runaway.class.getName()));
        assertThat(switched.getDeclaredMethods()).hasSameSizeAs(Sample.class.getDeclaredMethods());
    }
}
