package dev.mutcrap.gradle.internal;

import groovy.lang.Closure;
import groovy.lang.Reference;
import java.io.File;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.codehaus.groovy.runtime.ConvertedClosure;
import org.gradle.api.Task;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileSystemLocation;
import org.gradle.api.internal.TaskInternal;
import org.gradle.api.provider.Provider;
import org.gradle.api.provider.ProviderFactory;
import org.gradle.api.specs.CompositeSpec;
import org.gradle.api.specs.Spec;
import org.gradle.api.specs.Specs;

/**
 * A test task's {@code onlyIf} conditions. Like Gradle, an analysis asks them when its turn comes: they may start a
 * process or read what another task has made.
 */
final class OnlyIf {
    enum Answer {
        YES,
        NO,
        UNKNOWN
    }

    /** A condition that holds anything else, such as its task or script, may be one that cannot be stored. */
    private static final List<Class<?>> STORABLE = List.of(
            String.class,
            Boolean.class,
            Number.class,
            Enum.class,
            File.class,
            FileSystemLocation.class,
            FileCollection.class,
            Provider.class,
            ProviderFactory.class);

    /** Null once this has been through the configuration cache, where no task may hold another. */
    private final transient Task task;

    private final List<Spec<? super Task>> stored = new ArrayList<>();
    private boolean allStored = true;

    OnlyIf(Task task) {
        this.task = task;
        conditions().forEach(this::store);
    }

    /** No public API gives them. Gradle's own first one asks whether the task is enabled. */
    @SuppressWarnings("unchecked")
    private Stream<Spec<? super Task>> conditions() {
        return ((CompositeSpec<Task>) ((TaskInternal) task).getOnlyIf())
                .getSpecs().stream().skip(1);
    }

    @SuppressWarnings("unchecked")
    private void store(Spec<? super Task> described) {
        Object condition = Fields.unwrap(Fields.unwrap(described, "spec"), "closure");
        // Beside a reason, Groovy hands a closure over as a proxy.
        if (condition instanceof Proxy && Proxy.getInvocationHandler(condition) instanceof ConvertedClosure) {
            condition = ((ConvertedClosure) Proxy.getInvocationHandler(condition)).getDelegate();
        }
        if (!Fields.of(condition).values().stream().allMatch(OnlyIf::isStorable)) {
            allStored = false;
        } else if (condition instanceof Closure) {
            // If it asked its script for anything, the configuration cache would fail the build.
            stored.add(Specs.convertClosureToSpec(((Closure<?>) condition).dehydrate()));
        } else {
            stored.add((Spec<? super Task>) condition);
        }
    }

    private static boolean isStorable(Object captured) {
        Object value = captured instanceof Reference ? ((Reference<?>) captured).get() : captured;
        return value == null || STORABLE.stream().anyMatch(type -> type.isInstance(value));
    }

    Answer ask() {
        return task == null ? askStored() : ask(conditions(), task);
    }

    Answer askStored() {
        Task absent = (Task) Proxy.newProxyInstance(
                Task.class.getClassLoader(), new Class<?>[] {Task.class}, (proxy, method, arguments) -> {
                    throw new UnsupportedOperationException(method.getName());
                });
        Answer answer = ask(stored.stream(), absent);
        return answer == Answer.YES && !allStored ? Answer.UNKNOWN : answer;
    }

    private static Answer ask(Stream<Spec<? super Task>> conditions, Task task) {
        try {
            return conditions.allMatch(condition -> condition.isSatisfiedBy(task)) ? Answer.YES : Answer.NO;
        } catch (Exception needsItsOwnTask) {
            return Answer.UNKNOWN;
        }
    }
}
