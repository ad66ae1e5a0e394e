package dev.mutcrap.worker.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.shim.bridge.Messages.MethodFacts;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.MadeUpModule;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.pit.Options;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.mutationtest.config.ReportOptions;

class ScannerTest {
    static final class Tax {}

    static final class Logs {
        void run(Logger log) {
            Thread.onSpinWait();
            log.info("ran");
        }
    }

    private static final String VERSIONED = "META-INF.versions.17." + Tax.class.getName();

    private final List<String> warnings = new ArrayList<>();
    private MadeUpModule module;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        module = new MadeUpModule(folder, Tax.class);
    }

    private Scan scan(String measure) throws BrokenRunException {
        module.job.settings.put("measure", measure);
        try (NativeRun run = module.open()) {
            return new Scanner(module.job, new Options(module.job), run.setup(), run).scan(warnings::add);
        }
    }

    private void addVersion() throws IOException {
        module.write("target/classes/" + VERSIONED.replace('.', '/') + ".class", MadeUpModule.bytesOf(Tax.class));
    }

    @Test
    void onlyWrittenNotesTheLinesThatLog() throws IOException, BrokenRunException {
        module.write("target/classes/" + MadeUpModule.nameOf(Logs.class) + ".class", MadeUpModule.bytesOf(Logs.class));

        for (boolean written : List.of(true, false)) {
            List<MethodFacts> methods = new ArrayList<>();
            Codebase codebase = new Codebase(module.job, written, ".*Logger#info");
            new ClassScanner(
                            module.job,
                            codebase,
                            new Exclusions(new ReportOptions(), List.of()),
                            new Declarations(module.root, null),
                            methods::addAll)
                    .scanCode();

            assertThat(methods).flatMap(it -> it.logging).hasSize(written ? 1 : 0);
        }
    }

    @Test
    void classicWarnsOfTheVersionedClassesThatItLeavesOut() throws Exception {
        scan("classic");
        assertThat(warnings).isEmpty();

        addVersion();
        assertThat(scan("classic").mutable).containsExactly(Tax.class.getName());
        assertThat(warnings).singleElement().asString().contains(VERSIONED);
    }

    @Test
    void writtenTakesThemAndHidesThoseThatTheTestsDoNotLoad() throws Exception {
        addVersion();
        assertThat(scan("written").hidden()).containsOnlyKeys(VERSIONED);

        module.suite.classpath.add(0, module.path("target/classes/META-INF/versions/17"));
        assertThat(scan("written").hidden()).containsOnlyKeys("META-INF.versions.base." + Tax.class.getName());
        assertThat(warnings).isEmpty();
    }
}
