package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Marks;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.MadeUpModule;
import dev.mutcrap.worker.OwnCounters;
import dev.mutcrap.worker.reuse.Cache;
import dev.mutcrap.worker.reuse.Code;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@link ChangeCalls} count and {@link MarkCalls} mark. */
class StateChangesTest {
    public static final class Registry {
        static final Registry ONE = new Registry();
        static final List<String> names = new ArrayList<>();
        static final StringBuilder text = new StringBuilder();
        static int visits = 1;
        int size = 1;

        public static void setsStatic() {
            visits = 2;
        }

        public static void setsSingleton() {
            ONE.size = 2;
        }

        public static void fills() {
            names.add("a");
        }

        public static int onlyReads() {
            text.setLength(0);
            return new Registry().size + visits + names.size() + Plain.setsOwn() + Integer.parseInt("1");
        }

        public static void setsProperty() {
            System.clearProperty("mutcrap.never.set");
        }

        public static void setsDefault() {
            Thread.setDefaultUncaughtExceptionHandler(Thread.getDefaultUncaughtExceptionHandler());
        }
    }

    public static final class Driver {
        static int loads = 1;

        static {
            System.clearProperty("mutcrap.never.set");
            Registry.setsProperty();
            Registry.setsStatic();
        }
    }

    static final class Plain {
        final List<String> names = new ArrayList<>();
        int size;

        static int setsOwn() {
            Plain plain = new Plain();
            plain.size = 1;
            plain.names.add("a");
            return plain.size;
        }
    }

    /** With counters of its own, which no other test disturbs. */
    private static ClassLoader load(BiFunction<String, byte[], byte[]> instrument) {
        return new ClassLoader(StateChangesTest.class.getClassLoader()) {
            ClassLoader define() {
                for (Class<?> type :
                        List.of(Hits.Size.class, Hits.class, Marks.class, Plain.class, Registry.class, Driver.class)) {
                    byte[] bytes = MadeUpModule.bytesOf(type);
                    bytes = StateChangesTest.class.equals(type.getEnclosingClass())
                            ? instrument.apply(MadeUpModule.nameOf(type), bytes)
                            : bytes;
                    defineClass(type.getName(), bytes, 0, bytes.length);
                }
                return this;
            }
        }.define();
    }

    @ParameterizedTest
    @CsvSource({
        "setsStatic, 1, 0",
        "setsSingleton, 1, 0",
        "fills, 1, 0",
        "onlyReads, 0, 0",
        "setsProperty, 0, 1",
        "setsDefault, 0, 1"
    })
    void aChangeThatOutlivesATestIsCountedUnlessAnInitialiserMakesIt(String method, int statics, int ofJdk)
            throws ReflectiveOperationException {
        ClassLoader loader = load((name, bytes) -> StepCalls.addTo(bytes));

        int[] counts = OwnCounters.cleared(loader, Hits.FIRST_BLOCK);

        loader.loadClass(Registry.class.getName()).getMethod(method).invoke(null);

        assertThat(counts).containsExactly(statics, ofJdk);
    }

    @Test
    void anInitialisersChangesToTheJdkAreCounted() throws ReflectiveOperationException {
        ClassLoader loader = load((name, bytes) -> StepCalls.addTo(bytes));
        int[] counts = OwnCounters.cleared(loader, Hits.FIRST_BLOCK);

        Class.forName(Driver.class.getName(), true, loader);

        assertThat(counts).containsExactly(0, 2);
    }

    @Test
    void methodsAndWhatTheyChangeAreMarkedApartFromInitialisers(@TempDir Path folder) throws Exception {
        MadeUpModule module = new MadeUpModule(folder, Registry.class, Plain.class);
        Code code;
        try (NativeRun run = module.open()) {
            code = Cache.open(module.job, List.of(module.suite), run, line -> {})
                    .orElseThrow()
                    .code;
        }
        ClassLoader loader = load((name, bytes) -> MarkCalls.addTo(bytes, name, code));
        Class<?> marks = loader.loadClass(Marks.class.getName());
        List<String> marked = new ArrayList<>();

        for (String method :
                List.of("setsStatic", "setsSingleton", "fills", "onlyReads", "setsProperty", "setsDefault")) {
            int[] counts = new int[code.count];
            marks.getField("counts").set(null, counts);
            loader.loadClass(Registry.class.getName()).getMethod(method).invoke(null);
            marked.add(IntStream.range(0, counts.length)
                    .filter(part -> counts[part] > 0)
                    .mapToObj(part -> code.nameOfPart(part).replaceAll(".*\\.|\\(.*", ""))
                    .sorted()
                    .collect(Collectors.joining(" ")));
        }

        assertThat(marked)
                .containsExactly(
                        "<clinit> setsStatic visits",
                        "setsSingleton size",
                        "fills names",
                        "<init> <init> onlyReads setsOwn",
                        "setsProperty the system properties, streams and locale",
                        "setsDefault the JDK's defaults");
    }
}
