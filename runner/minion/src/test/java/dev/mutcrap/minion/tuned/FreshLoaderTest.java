package dev.mutcrap.minion.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FreshLoaderTest {
    interface Cart {}

    @Test
    void theProjectsClassesAreLoadedAnewOnceAndLibrariesAreShared() throws Exception {
        Path own = Path.of(
                Cart.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (FreshLoader loader = new FreshLoader(List.of(own.toString()))) {
            Class<?> cart = loader.loadClass(Cart.class.getName());

            assertThat(cart.getClassLoader()).isSameAs(loader);
            assertThat(loader.loadClass(Cart.class.getName())).isSameAs(cart);
            assertThat(loader.loadClass(Test.class.getName())).isSameAs(Test.class);
        }
    }
}
