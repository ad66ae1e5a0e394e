package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.scan.ClassFiles;
import dev.mutcrap.worker.scan.Codebase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.pitest.mutationtest.engine.Location;

/** Mutants of one class that share a {@link MutantSwitch} and a minion. */
final class Batch {
    /** Each batch costs a redefinition. One is full with so many mutants, once it also has this part of all work. */
    private static final int MUTANTS = 40;

    private static final int PARTS = 30;

    /** HotSpot does not compile a longer method, and a mutant must not run slower than it does under PIT. */
    private static final int METHOD_BYTES = 8000;

    /** The switch's entry and a few steps. */
    private static final int OVERHEAD_BYTES = 40;

    final String className;
    final List<Task> tasks = new ArrayList<>();

    private Batch(String className) {
        this.className = className;
    }

    /** The batches for {@code tasks}, those with the most work first. */
    static List<Batch> of(List<Task> tasks, Codebase codebase) {
        List<Batch> all = new ArrayList<>();
        for (Task task : tasks) {
            if (task.unswitched) {
                all.add(new Batch(task.mutant.getClassName().asJavaName()));
                all.get(all.size() - 1).tasks.add(task);
            }
        }
        long enough = tasks.stream().mapToLong(task -> task.expectedNanos).sum() / PARTS;
        List<Task> switched = tasks.stream().filter(task -> !task.unswitched).collect(Collectors.toList());
        group(switched, task -> task.mutant.getClassName().asJavaName())
                .forEach((name, ofClass) -> all.addAll(ofClass(name, ofClass, enough, codebase)));
        all.sort(Comparator.comparingLong(Batch::work).reversed());
        return all;
    }

    private static List<Batch> ofClass(String name, List<Task> tasks, long enough, Codebase codebase) {
        ClassNode type = ClassFiles.parse(codebase.bytes(name));
        List<Batch> batches = new ArrayList<>();
        for (Map.Entry<Location, List<Task>> method :
                group(tasks, task -> task.mutant.getId().getLocation()).entrySet()) {
            CodeSizeEvaluator size = new CodeSizeEvaluator(null);
            MutantSwitch.method(type, method.getKey()).accept(size);
            int fitting = Math.max(1, METHOD_BYTES / (size.getMaxSize() + OVERHEAD_BYTES) - 1);
            List<Task> ofMethod = method.getValue();
            // Each part of a method needs a class of its own, which it can share with other methods.
            int at = 0;
            for (int from = 0; from < ofMethod.size(); from += fitting) {
                while (at < batches.size() && batches.get(at).isFull(enough)) {
                    at++;
                }
                if (at == batches.size()) {
                    batches.add(new Batch(name));
                }
                batches.get(at++).tasks.addAll(ofMethod.subList(from, Math.min(from + fitting, ofMethod.size())));
            }
        }
        return batches;
    }

    /** The positions at which it can be cut, with all tasks of a {@link Task#turn} on one side. */
    BitSet cuts() {
        Map<Object, Integer> firsts = new HashMap<>();
        BitSet cuts = new BitSet();
        cuts.set(1, tasks.size());
        for (int at = 0; at < tasks.size(); at++) {
            firsts.putIfAbsent(tasks.get(at).turn(), at);
            cuts.clear(firsts.get(tasks.get(at).turn()) + 1, at + 1);
        }
        return cuts;
    }

    Batch part(int from, int to) {
        Batch part = new Batch(className);
        part.tasks.addAll(tasks.subList(from, to));
        return part;
    }

    private boolean isFull(long enough) {
        return tasks.size() >= MUTANTS && work() >= enough;
    }

    private static <K> Map<K, List<Task>> group(List<Task> tasks, Function<Task, K> key) {
        return tasks.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    private long work() {
        return tasks.stream().mapToLong(task -> task.expectedNanos).sum();
    }
}
