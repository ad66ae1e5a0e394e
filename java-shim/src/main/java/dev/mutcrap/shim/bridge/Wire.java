package dev.mutcrap.shim.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.nio.ByteBuffer;

/** A message to or from Rust: one byte of version, four of length, then that much UTF-8 JSON. */
final class Wire {
    private static final byte VERSION = 2;
    private static final int HEADER = 5;
    private static final Gson gson = new GsonBuilder()
            .disableHtmlEscaping()
            .serializeNulls()
            .registerTypeAdapterFactory(new ExactFields())
            .create();

    private Wire() {}

    static byte[] encode(Object value) {
        byte[] content = spellOutLoneSurrogates(gson.toJson(value)).getBytes(UTF_8);
        return ByteBuffer.allocate(HEADER + content.length)
                .put(VERSION)
                .putInt(content.length)
                .put(content)
                .array();
    }

    static <T> T decode(byte[] message, Class<T> type) {
        ByteBuffer header = ByteBuffer.wrap(message);
        if (message.length < HEADER || header.get() != VERSION || header.getInt() != message.length - HEADER) {
            throw new IllegalStateException("mutcrap's native library sent a damaged message");
        }
        try {
            return gson.fromJson(new String(message, HEADER, message.length - HEADER, UTF_8), type);
        } catch (JsonParseException e) {
            throw new IllegalStateException("mutcrap's native library sent a damaged message: " + e.getMessage(), e);
        }
    }

    /** UTF-8 has no form for half a surrogate pair. As text, two names that differ only there stay different. */
    private static String spellOutLoneSurrogates(String json) {
        StringBuilder out = null;
        for (int at = 0; at < json.length(); ) {
            int point = json.codePointAt(at);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                out = out != null ? out : new StringBuilder(json.substring(0, at));
                out.append("\\\\u").append(Integer.toHexString(point));
            } else if (out != null) {
                out.appendCodePoint(point);
            }
            at += Character.charCount(point);
        }
        return out != null ? out.toString() : json;
    }
}
