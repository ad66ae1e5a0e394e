package dev.mutcrap.worker.mutants;

import dev.mutcrap.minion.mutators.StandIns;
import dev.mutcrap.shim.Listener;
import dev.mutcrap.shim.bridge.Messages.MethodId;
import dev.mutcrap.shim.bridge.Messages.Mutation;
import dev.mutcrap.shim.bridge.Messages.Outline;
import dev.mutcrap.worker.scan.ClassFiles;
import dev.mutcrap.worker.scan.Codebase;
import dev.mutcrap.worker.scan.KotlinClass;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.tree.ClassNode;
import org.pitest.mutationtest.engine.MutationDetails;

/** Turns PIT's mutants into facts. It remembers one class, so it is quickest when they come class by class. */
public final class Mutations {
    private final Codebase codebase;
    private final Map<MethodId, Optional<Sites>> sites = new HashMap<>();
    private String className = "";
    private Optional<ClassNode> type = Optional.empty();
    private Optional<KotlinClass> kotlin = Optional.empty();

    /** Null until a method of the class has a switch. */
    private StandIns standIns;

    public Mutations(Codebase codebase) {
        this.codebase = codebase;
    }

    public Mutation describe(MutationDetails details) {
        Mutation mutation = new Mutation();
        mutation.mutator = details.getMutator();
        mutation.indexes = List.copyOf(details.getId().getIndexes());
        mutation.line = Math.max(0, details.getLineNumber());
        mutation.description = details.getDescription();
        if (codebase.written || !details.getFilename().endsWith(".java")) {
            sitesOf(Listener.methodOf(details.getId().getLocation()))
                    .filter(any -> codebase.written || kotlin.isPresent())
                    .ifPresent(it -> it.describe(mutation));
        }
        return mutation;
    }

    Optional<Outline> outline(MethodId method) {
        return sitesOf(method).map(it -> Outlines.of(method, it, this::standIns));
    }

    private StandIns standIns() {
        standIns = standIns == null ? new StandIns(codebase.bytes(className)) : standIns;
        return standIns;
    }

    private Optional<Sites> sitesOf(MethodId id) {
        if (!id.className.equals(className)) {
            className = id.className;
            boolean known = codebase.isTest(className) || codebase.code.names().contains(className);
            type = known ? Optional.of(ClassFiles.parse(codebase.bytes(className))) : Optional.empty();
            kotlin = type.flatMap(it -> KotlinClass.of(it, codebase.production));
            standIns = null;
            sites.clear();
        }
        return sites.computeIfAbsent(
                id,
                unused -> type.flatMap(owner -> owner.methods.stream()
                        .filter(method -> method.name.equals(id.name) && method.desc.equals(id.descriptor))
                        .findFirst()
                        .map(method -> new Sites(owner, kotlin, method, codebase))));
    }
}
