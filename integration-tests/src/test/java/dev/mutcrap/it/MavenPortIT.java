package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Project;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MavenPortIT {
    @ParameterizedTest
    @ValueSource(strings = {"tuned", "stock"})
    void twoMinionsThatWantOnePortEarnNoKill(String runner) throws IOException {
        Build build = Project.copyOf("port")
                .mutcrap("report", "-Dmutcrap.threads=2", "-Dmutcrap.runner=" + runner, "-Dfixture.port=" + freePort());

        Map<String, String> counts = build.succeeded().mutants("counts");
        assertThat(counts.values()).hasSize(10).isSubsetOf("survived", "open");
        assertThat(build.output().contains("threads = 1")).isEqualTo(counts.containsValue("open"));
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
