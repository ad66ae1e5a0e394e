package dev.mutcrap.worker;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.annotations.SerializedName;
import dev.mutcrap.plugin.Event;
import dev.mutcrap.plugin.VerdictRequest;
import dev.mutcrap.shim.bridge.CacheMessages;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.Messages.Finish;
import dev.mutcrap.shim.bridge.Messages.MethodFacts;
import dev.mutcrap.shim.bridge.Messages.Observation;
import dev.mutcrap.shim.bridge.Messages.Open;
import dev.mutcrap.shim.bridge.Messages.Question;
import dev.mutcrap.shim.bridge.Messages.Reach;
import dev.mutcrap.shim.bridge.Messages.Ruling;
import dev.mutcrap.shim.bridge.Messages.Setup;
import dev.mutcrap.shim.bridge.Messages.Weight;
import dev.mutcrap.shim.bridge.OneOf;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Holds the Java side of every message against {@code java-shim/wire.txt}, which a test in Rust holds against its side. */
class WireFormTest {
    /** The name of each message, and its type. */
    @SuppressWarnings("unused")
    private static final class AllMessages {
        Open open;
        List<MethodFacts> methods;
        List<Observation> block;
        Question question;
        Finish finish;
        VerdictRequest verdict;
        Setup setup;
        Reach reach;
        Messages.Plan plan;
        Weight weight;
        Ruling ruling;
        CacheMessages.Answer cache;
        Event.Conclusion conclusion;
    }

    private static final Map<Class<?>, String> PLAIN = Map.of(
            String.class, "string",
            boolean.class, "boolean",
            int.class, "integer",
            long.class, "integer",
            Integer.class, "integer");

    private final Set<String> lines = new TreeSet<>();

    @Test
    void everyMessageHasTheFormThatRustGivesIt() throws IOException {
        for (Field message : AllMessages.class.getDeclaredFields()) {
            describe(message.getName(), message.getGenericType());
        }

        assertThat(lines).containsExactlyInAnyOrderElementsOf(Files.readAllLines(Path.of("../../java-shim/wire.txt")));
    }

    private void describe(String path, java.lang.reflect.Type type) {
        if (type instanceof ParameterizedType) {
            java.lang.reflect.Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
            describe(path + (arguments.length == 1 ? "[]" : "{}"), arguments[arguments.length - 1]);
            return;
        }
        Class<?> plain = (Class<?>) type;
        if (PLAIN.containsKey(plain)) {
            lines.add(path + ": " + PLAIN.get(plain));
            return;
        }
        boolean empty = true;
        for (Field field : plain.getDeclaredFields()) {
            SerializedName renamed = field.getAnnotation(SerializedName.class);
            String name = renamed == null ? field.getName() : renamed.value();
            if (field.isEnumConstant()) {
                lines.add(path + " = " + name);
            } else if (!Modifier.isStatic(field.getModifiers())) {
                describe(path + (plain.isAnnotationPresent(OneOf.class) ? "|" : ".") + name, field.getGenericType());
            }
            empty = false;
        }
        if (empty) {
            lines.add(path + ": nothing");
        }
    }
}
