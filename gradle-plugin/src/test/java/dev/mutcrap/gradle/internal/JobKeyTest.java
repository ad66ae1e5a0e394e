package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobKeyTest {
    private static String key(String root, Map<String, String> settings) {
        Job job = new Job();
        job.root = new File(root).getPath();
        Suite suite = new Suite();
        job.tests.suites.add(suite);
        suite.jvmArgs.add("-Ddata=" + new File(root, "data"));
        job.settings.putAll(settings);
        return JobKey.of(job, new File(root, "build"));
    }

    @Test
    void theKeyIsTheSameInAnotherFolder() {
        assertThat(key("/one", Map.of())).isEqualTo(key("/two/deep", Map.of())).contains("-Ddata=$ROOT");
    }

    @ParameterizedTest
    @CsvSource({
        "formats, false, false",
        "threads, false, false",
        "acceptDebt, false, false",
        "baseline, false, false",
        "library, false, false",
        "maxUndetected, false, false",
        "limit, false, true",
        "tooComplex, false, true",
        "diff, false, true",
        "exclude, true, true",
        "measure, true, true",
        "lambdas, false, true",
        "policy, true, true",
        "kotlin, true, true",
        "shard, true, true",
        "runner, true, true",
        "mistyped, true, true"
    })
    void aSettingCountsOnlyIfItCanChangeWhatRuns(String name, boolean inAFullRun, boolean withFast) {
        assertThat(!key("/a", Map.of(name, "1")).equals(key("/a", Map.of()))).isEqualTo(inAFullRun);
        assertThat(!key("/a", Map.of(name, "1", "fast", "true")).equals(key("/a", Map.of("fast", "true"))))
                .isEqualTo(withFast);
    }
}
