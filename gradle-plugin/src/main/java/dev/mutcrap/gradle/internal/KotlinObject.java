package dev.mutcrap.gradle.internal;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gradle.api.GradleException;

/** A part of the Kotlin plugin's public model. It is read by reflection, so that any version and class loader will do. */
final class KotlinObject {
    private final Object object;

    KotlinObject(Object object) {
        this.object = object;
    }

    /** Empty if the getter is missing or gives null. */
    <T> Optional<T> find(String getter, Class<T> type) {
        return Blocks.inner(object, getter).map(type::cast);
    }

    <T> T get(String getter, Class<T> type) {
        return find(getter, type)
                .orElseThrow(
                        () -> new GradleException("mutcrap cannot read this version of the Kotlin plugin, in which "
                                + object + " lacks " + getter + ". Use another version, or set skip in that project."));
    }

    String name() {
        return get("getName", String.class);
    }

    KotlinObject part(String getter) {
        return new KotlinObject(get(getter, Object.class));
    }

    List<KotlinObject> parts(String getter) {
        Collection<?> parts = get(getter, Collection.class);
        return parts.stream().map(KotlinObject::new).collect(Collectors.toList());
    }
}
