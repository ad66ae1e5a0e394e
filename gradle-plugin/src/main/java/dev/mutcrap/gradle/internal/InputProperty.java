package dev.mutcrap.gradle.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.internal.TaskInternal;
import org.gradle.api.internal.project.ProjectInternal;
import org.gradle.api.internal.tasks.TaskPropertyUtils;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.testing.Test;
import org.gradle.internal.properties.PropertyValue;
import org.gradle.internal.properties.PropertyVisitor;
import org.gradle.internal.properties.bean.PropertyWalker;
import org.gradle.util.internal.DeferredUtil;

/** A value that a build declares as an input of a test task: by {@code inputs.property}, or by {@code @Input} in a subclass. */
public final class InputProperty {
    private final String name;
    private final Provider<?> value;

    private InputProperty(String name, Provider<?> value) {
        this.name = name;
        this.value = value;
    }

    /** The public {@code getInputs().getProperties()} would compute them all now, and mix them with Gradle's own. */
    static List<InputProperty> of(Test task) {
        Map<String, PropertyValue> values = new TreeMap<>();
        PropertyVisitor collector = new PropertyVisitor() {
            @Override
            public void visitInputProperty(String name, PropertyValue value, boolean optional) {
                values.put(name, value);
            }
        };
        if (TaskExtras.hasOwnType(task)) {
            PropertyWalker walker =
                    ((ProjectInternal) task.getProject()).getServices().get(PropertyWalker.class);
            TaskPropertyUtils.visitProperties(walker, task, collector);
            values.entrySet().removeIf(it -> isGradles(it.getKey()) || isTypeOfBean(it.getValue()));
        }
        ((TaskInternal) task).getInputs().visitRegisteredProperties(collector);
        return values.entrySet().stream()
                .map(it -> new InputProperty(it.getKey(), lazy(it.getValue().call(), task.getProject())))
                .collect(Collectors.toList());
    }

    /** Whether every test task has the property that this path begins with. */
    private static boolean isGradles(String path) {
        String name = path.replaceFirst("\\..*", "");
        return Stream.<Class<?>>iterate(Test.class, Objects::nonNull, Class::getSuperclass)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .anyMatch(
                        method -> method.getName().replaceFirst("^(get|is)", "").equalsIgnoreCase(name));
    }

    /** Beside the values of a {@code @Nested} bean, Gradle lists its class. */
    private static boolean isTypeOfBean(PropertyValue value) {
        return value.getClass().getSimpleName().equals("ImplementationPropertyValue");
    }

    private static Provider<?> lazy(Object given, Project project) {
        return given instanceof Provider
                ? (Provider<?>) given
                : project.provider(() -> DeferredUtil.unpackOrNull(given));
    }

    @Input
    public String getName() {
        return name;
    }

    @Input
    @Optional
    public Provider<?> getValue() {
        return value;
    }

    String text() {
        return Arrays.deepToString(new Object[] {value.getOrNull()});
    }
}
