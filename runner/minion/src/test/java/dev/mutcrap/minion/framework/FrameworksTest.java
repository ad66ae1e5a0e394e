package dev.mutcrap.minion.framework;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FrameworksTest {
    @ParameterizedTest
    @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void anIdSelectsItsTestFromAFreshLoader(TestRules.Launcher launcher) throws IOException {
        TestRules rules = Run.rules(launcher, TestRules.Tool.SUREFIRE);
        rules.excludedEngines.add("junit-vintage");
        Run first = Run.of(rules, Universal.class);
        ClassLoader own = Thread.currentThread().getContextClassLoader();
        URL folder = Universal.class.getProtectionDomain().getCodeSource().getLocation();

        try (URLClassLoader fresh = new URLClassLoader(new URL[] {folder}, own) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (!name.equals(Universal.class.getName())) {
                    return super.loadClass(name, resolve);
                }
                Class<?> loaded = findLoadedClass(name);
                return loaded == null ? findClass(name) : loaded;
            }
        }) {
            Thread.currentThread().setContextClassLoader(fresh);

            assertThat(first.again(rules, Run.names(Universal.class), own.toString()).marks)
                    .isEqualTo(List.of(fresh.toString()));
        } finally {
            Thread.currentThread().setContextClassLoader(own);
        }
    }
}
