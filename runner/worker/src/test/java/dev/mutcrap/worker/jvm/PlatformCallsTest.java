package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Searches;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.util.ReflectionUtils.HierarchyTraversalMode;
import org.pitest.classpath.ClassloaderByteArraySource;

class PlatformCallsTest {
    private static final class Loader extends ClassLoader {
        Class<?> define(byte[] classFile) {
            return defineClass(null, classFile, 0, classFile.length);
        }
    }

    public static class Subject {
        @Deprecated
        public void marked() {}
    }

    private final Class<?> annotations = new Loader()
            .define(PlatformCalls.addTo(ClassloaderByteArraySource.fromContext()
                    .getBytes("org.junit.platform.commons.util.AnnotationUtils")
                    .orElseThrow()));

    @AfterEach
    void keepNoMore() {
        Searches.areKept = false;
    }

    private List<?> methodsWith(Class<?> annotation) throws ReflectiveOperationException {
        return (List<?>) annotations
                .getMethod("findAnnotatedMethods", Class.class, Class.class, HierarchyTraversalMode.class)
                .invoke(null, Subject.class, annotation, HierarchyTraversalMode.TOP_DOWN);
    }

    @Test
    void junitFindsTheSameMethodsAndSearchesOnce() throws ReflectiveOperationException {
        Searches.areKept = true;
        List<?> first = methodsWith(Deprecated.class);

        assertThat(first).singleElement().asString().contains("marked");
        // Reflection gives a new Method each time.
        assertThat(methodsWith(Deprecated.class)).singleElement().isSameAs(first.get(0));
        assertThat(methodsWith(Disabled.class)).isEmpty();
    }

    @Test
    void theProfileSearchesEachTime() throws ReflectiveOperationException {
        assertThat(methodsWith(Deprecated.class).get(0))
                .isNotSameAs(methodsWith(Deprecated.class).get(0));
    }

    @Test
    void anAnnotationIsKeptForItsOwnElementAlone() throws ReflectiveOperationException {
        Searches.areKept = true;
        Method find = annotations.getMethod("findAnnotation", AnnotatedElement.class, Class.class);
        Object first = find.invoke(null, Subject.class.getMethod("marked"), Deprecated.class);

        assertThat((Optional<?>) first).containsInstanceOf(Deprecated.class);
        assertThat(find.invoke(null, Subject.class.getMethod("marked"), Deprecated.class))
                .isSameAs(first);
        assertThat((Optional<?>) find.invoke(null, Subject.class, Deprecated.class))
                .isEmpty();
    }
}
