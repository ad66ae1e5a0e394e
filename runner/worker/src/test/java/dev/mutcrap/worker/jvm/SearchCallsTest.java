package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.List;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.util.ReflectionUtils.HierarchyTraversalMode;
import org.pitest.classpath.ClassloaderByteArraySource;

class SearchCallsTest {
    private static final class Loader extends ClassLoader {
        Class<?> define(byte[] classFile) {
            return defineClass(SearchCalls.CLASS, classFile, 0, classFile.length);
        }
    }

    @Test
    void junitFindsTheSameMethodsAndSearchesOnce() throws Exception {
        byte[] compiled = ClassloaderByteArraySource.fromContext()
                .getBytes(SearchCalls.CLASS)
                .orElseThrow();
        Method search = new Loader()
                .define(SearchCalls.addTo(compiled))
                .getMethod("findAnnotatedMethods", Class.class, Class.class, HierarchyTraversalMode.class);

        List<?> first = (List<?>) search.invoke(null, getClass(), Test.class, HierarchyTraversalMode.TOP_DOWN);
        List<?> again = (List<?>) search.invoke(null, getClass(), Test.class, HierarchyTraversalMode.TOP_DOWN);

        assertThat(first).singleElement().asString().contains("junitFindsTheSameMethodsAndSearchesOnce");
        // Reflection gives a new Method each time.
        assertThat(again).singleElement().isSameAs(first.get(0));
        assertThat(search.invoke(null, getClass(), Disabled.class, HierarchyTraversalMode.TOP_DOWN))
                .isEqualTo(List.of());
    }
}
