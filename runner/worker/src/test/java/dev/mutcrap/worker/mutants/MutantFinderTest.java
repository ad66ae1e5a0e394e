package dev.mutcrap.worker.mutants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.mutcrap.shim.Listener;
import dev.mutcrap.shim.bridge.Messages.Outline;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.MadeUpModule;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.pit.Options;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.scan.Scan;
import dev.mutcrap.worker.scan.Scanner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.jetbrains.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Opcodes;
import org.pitest.coverage.NoCoverage;

/** The real stages on a Java class, up to the search for mutants. */
class MutantFinderTest {
    static final class Sample {
        static final int[] TABLE = {Integer.parseInt("1") + 1};
        long size;

        @Nullable
        Object steps(Object item, long count) {
            if (item == null || count > size) {
                return TABLE;
            }
            IntSupplier length = ((String) item)::length;
            return -length.getAsInt();
        }

        int scopes(boolean first) {
            if (first) {
                short small = (short) size;
                return small;
            }
            byte tiny = (byte) size;
            return tiny;
        }

        void logs(Logger log, int number) {
            size = number + 1L;
            if (log.isLoggable(Level.FINE)) {
                log.fine(String.valueOf(number * 2));
            }
            size = number - 1L;
        }

        void releases(Runnable action) {
            try {
                action.run();
            } finally {
                size *= 2;
            }
        }

        int switches(int key) {
            switch (key) {
                case 1:
                    return 10;
                default:
                    return 20;
            }
        }

        void asserts(int number) {
            assert number > 0;
        }
    }

    private MadeUpModule module;
    private Scan scan;
    private Mutants mutants;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        module = new MadeUpModule(folder, Sample.class);
    }

    private void search(boolean asTheBuild, boolean forThreshold) throws BrokenRunException {
        Options options = new Options(module.job);
        try (NativeRun run = module.open()) {
            scan = new Scanner(module.job, options, run.setup(), run).scan(warning -> {});
            try (Pit pit = new Pit(module.job, options, run.setup(), scan.mutable, scan.hidden(), warning -> {})) {
                mutants = new MutantFinder(pit, scan.codebase, asTheBuild)
                        .find(new Profile(List.of(), 0, new NoCoverage(), Optional.empty()), forThreshold);
            }
        }
    }

    private List<Mutant> in(String method) {
        return mutants.all.stream()
                .filter(it -> it.details.getMethod().equals(method))
                .collect(Collectors.toList());
    }

    private Outline outline(String method) {
        return new Mutations(scan.codebase)
                .outline(Listener.methodOf(in(method).get(0).details.getId().getLocation()))
                .orElseThrow();
    }

    @Test
    void anOutlineHasTheOperatorsCallsAndReturnsWithTheirTypes() throws BrokenRunException {
        search(true, false);
        Outline outline = outline("steps");

        assertThat(outline.nullable).isTrue();
        assertThat(outline.standIns).isEmpty();
        assertThat(outline.steps)
                .map(it -> it.opcode, it -> it.name, it -> it.takes, it -> it.gives)
                .containsExactly(
                        tuple(Opcodes.IFNULL, null, "Ljava/lang/Object;", null),
                        tuple(Opcodes.IFLE, null, null, null),
                        tuple(Opcodes.ARETURN, null, "[I", null),
                        tuple(Opcodes.CHECKCAST, null, "Ljava/lang/Object;", "Ljava/lang/String;"),
                        tuple(Opcodes.INVOKESTATIC, "requireNonNull", null, "Ljava/lang/Object;"),
                        tuple(Opcodes.INVOKEDYNAMIC, "length", null, null),
                        tuple(Opcodes.INVOKEINTERFACE, "getAsInt", "Ljava/util/function/IntSupplier;", "I"),
                        tuple(Opcodes.INEG, null, "I", null),
                        tuple(Opcodes.INVOKESTATIC, "valueOf", null, "Ljava/lang/Integer;"),
                        tuple(Opcodes.ARETURN, null, "Ljava/lang/Integer;", null));
        assertThat(outline.steps.get(1).previous).isEqualTo(Opcodes.LCMP);
        assertThat(outline.steps).noneMatch(it -> it.ignored || it.copied);
        assertThat(outline.steps)
                .map(it -> it.index)
                .containsAll(in("steps").stream()
                        .map(it -> it.details.getFirstIndex())
                        .collect(Collectors.toList()));
        assertThat(outline("scopes").steps).map(it -> it.takes).containsExactly("Z", "S", "B");
        assertThat(outline("switches").standIns).hasSize(2);
    }

    @Test
    void sitesTellLoggingAndTheCopiesOfAFinallyBlock() throws BrokenRunException {
        search(true, false);

        assertThat(in("logs"))
                .map(it -> it.mutation.site.opcode, it -> it.mutation.site.logging)
                .containsExactlyInAnyOrder(
                        tuple(Opcodes.LADD, false),
                        tuple(Opcodes.IFEQ, true),
                        tuple(Opcodes.IMUL, true),
                        tuple(Opcodes.INVOKEVIRTUAL, true),
                        tuple(Opcodes.LSUB, false));
        assertThat(in("releases"))
                .map(it -> it.mutation.site.opcode, it -> it.mutation.site.inFinally != null)
                .containsOnly(tuple(Opcodes.INVOKEINTERFACE, false), tuple(Opcodes.LMUL, true));
    }

    @Test
    void writtenHasTheMutantsThatPitsFiltersHideAndAThresholdDoesNot() throws BrokenRunException {
        search(true, true);

        for (String method : List.of("asserts", "<clinit>")) {
            assertThat(in(method)).isNotEmpty().noneMatch(it -> mutants.isForPit(it.details));
        }
        assertThat(in("scopes")).allMatch(it -> mutants.isForPit(it.details));
    }

    @Test
    void theUsersFiltersStayAndPitsOwnMinionsGetNoInitialiser() throws BrokenRunException {
        module.job.pit.put("features", List.of("+fassert"));
        module.job.pit.put("avoidCallsTo", List.of("java.util.logging"));

        search(false, false);

        assertThat(in("asserts")).isEmpty();
        assertThat(in("<clinit>")).isEmpty();
        assertThat(in("logs")).hasSize(2);
    }

    @Test
    void classicHasNoSitesInJava() throws BrokenRunException {
        module.job.settings.put("measure", "classic");

        search(true, false);

        assertThat(mutants.all)
                .isNotEmpty()
                .allMatch(it -> it.mutation.site == null && it.mutation.mutator.startsWith("org.pitest."));
    }
}
