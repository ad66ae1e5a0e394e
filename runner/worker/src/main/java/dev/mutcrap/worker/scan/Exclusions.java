package dev.mutcrap.worker.scan;

import dev.mutcrap.worker.pit.Globs;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.plugin.FeatureParser;
import org.pitest.plugin.FeatureSetting;

/** What PIT has been told to leave alone. PIT drops such mutants without a word, so its options are read here. */
final class Exclusions {
    private static final String GENERATED = "Generated";
    private static final List<String> DEFAULT_ANNOTATIONS = List.of(GENERATED, "DoNotMutate", "CoverageIgnore");

    private final Predicate<String> targeted;
    private final Predicate<String> excludedClass;
    private final Predicate<String> excludedMethod;
    private final List<String> annotations;

    /** Takes the user's {@code targetClasses}; none means all. */
    Exclusions(ReportOptions options, List<String> targets) {
        targeted = targets.isEmpty() ? name -> true : Globs.anyOf(targets);
        excludedClass = Globs.anyOf(options.getExcludedClasses());
        excludedMethod = Globs.anyOf(options.getExcludedMethods());
        List<String> configured = DEFAULT_ANNOTATIONS;
        for (FeatureSetting feature : new FeatureParser().parseFeatures(options.getFeatures())) {
            if (feature.feature().equalsIgnoreCase("FANN")) {
                List<String> named = feature.getList("annotation");
                configured = feature.removesFeature() ? List.of() : named.isEmpty() ? DEFAULT_ANNOTATIONS : named;
            }
        }
        annotations = configured;
    }

    boolean isTargeted(String className) {
        return targeted.test(Versions.plain(className));
    }

    boolean excludes(String className) {
        return excludedClass.test(Versions.plain(className));
    }

    /** Whether PIT skips the method by its name, or for an annotation that a person put there. */
    boolean excludes(ClassNode type, MethodNode method) {
        return excludedMethod.test(method.name) || avoided(type, method).anyMatch(name -> !name.endsWith(GENERATED));
    }

    /** Whether PIT skips it for an annotation such as Lombok's {@code @Generated}. */
    boolean isMarkedGenerated(ClassNode type, MethodNode method) {
        return avoided(type, method).anyMatch(name -> name.endsWith(GENERATED));
    }

    private Stream<String> avoided(ClassNode type, MethodNode method) {
        return Stream.of(
                        type.visibleAnnotations,
                        type.invisibleAnnotations,
                        method.visibleAnnotations,
                        method.invisibleAnnotations)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .flatMap(annotation -> annotations.stream().filter(name -> annotation.desc.endsWith(name + ";")));
    }
}
