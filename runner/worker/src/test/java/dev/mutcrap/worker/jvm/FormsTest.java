package dev.mutcrap.worker.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.MadeUpModule;
import dev.mutcrap.worker.jvm.MinionLauncher.Form;
import dev.mutcrap.worker.profile.ProfileTestBase;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.util.AnnotationUtils;

/** What each kind of class calls in a minion. */
class FormsTest extends ProfileTestBase {
    private String text(Form form, Class<?> type) throws IOException {
        MinionLauncher launcher = new MinionLauncher(module.job, List.of(), codebase, probes, Optional.empty(), false);
        return new String(launcher.instrument(form, MadeUpModule.nameOf(type), MadeUpModule.bytesOf(type)), ISO_8859_1);
    }

    @Test
    void theModulesClassesHaveProbesInTheProfileAlone() throws IOException {
        assertThat(text(Form.PROBES, Fees.class)).contains("boot/Hits");
        assertThat(text(Form.STEPS, Fees.class)).contains("boot/StepCounter").doesNotContain("boot/Hits");
    }

    @Test
    void ofOtherClassesOnlyThePlatformsChange() throws IOException {
        assertThat(text(Form.STEPS, AnnotationUtils.class)).contains("boot/Searches");
        assertThat(text(Form.STEPS, Test.class)).doesNotContain("mutcrap");
    }
}
