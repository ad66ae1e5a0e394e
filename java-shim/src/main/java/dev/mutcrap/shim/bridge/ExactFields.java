package dev.mutcrap.shim.bridge;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Makes an unknown field, a missing field and an unknown constant errors. Gson alone passes over all three. */
final class ExactFields implements TypeAdapterFactory {
    @Override
    public <T> TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
        return type.getRawType().getName().startsWith("dev.mutcrap.")
                ? new Adapter<>(gson, type.getRawType(), gson.getDelegateAdapter(this, type)).nullSafe()
                : null;
    }

    private static final class Adapter<T> extends TypeAdapter<T> {
        private final Gson gson;
        private final Class<? super T> type;
        private final TypeAdapter<T> lenient;
        private final Map<String, Field> fields = new TreeMap<>();

        Adapter(Gson gson, Class<? super T> type, TypeAdapter<T> lenient) {
            this.gson = gson;
            this.type = type;
            this.lenient = lenient;
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    SerializedName renamed = field.getAnnotation(SerializedName.class);
                    field.setAccessible(true);
                    fields.put(renamed == null ? field.getName() : renamed.value(), field);
                }
            }
        }

        @Override
        public void write(JsonWriter out, T value) throws IOException {
            boolean outer = out.getSerializeNulls();
            out.setSerializeNulls(!type.isAnnotationPresent(OneOf.class));
            lenient.write(out, value);
            out.setSerializeNulls(outer);
        }

        @Override
        public T read(JsonReader in) throws IOException {
            try {
                return type.isEnum() ? constant(in) : object(in);
            } catch (ReflectiveOperationException | IllegalArgumentException e) {
                throw new JsonParseException(in.getPath() + " does not fit " + type.getSimpleName(), e);
            }
        }

        private T constant(JsonReader in) throws IOException {
            T constant = in.peek() == JsonToken.STRING ? lenient.read(in) : null;
            if (constant == null) {
                throw new JsonParseException(in.getPreviousPath() + " is no known " + type.getSimpleName());
            }
            return constant;
        }

        private T object(JsonReader in) throws IOException, ReflectiveOperationException {
            @SuppressWarnings("unchecked") // Messages are not generic, so the raw type is T.
            T value = (T) type.getDeclaredConstructor().newInstance();
            Set<String> missing = new HashSet<>(fields.keySet());
            in.beginObject();
            while (in.hasNext()) {
                String name = in.nextName();
                if (!missing.remove(name)) {
                    throw new JsonParseException("unknown or repeated field " + in.getPath());
                }
                Field field = fields.get(name);
                field.set(
                        value,
                        gson.getAdapter(TypeToken.get(field.getGenericType())).read(in));
            }
            in.endObject();
            if (missing.size() != (type.isAnnotationPresent(OneOf.class) ? fields.size() - 1 : 0)) {
                throw new JsonParseException(type.getSimpleName() + " lacks the fields " + missing);
            }
            return value;
        }
    }
}
