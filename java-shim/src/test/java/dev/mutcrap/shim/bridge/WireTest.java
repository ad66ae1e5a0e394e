package dev.mutcrap.shim.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.mutcrap.shim.bridge.Messages.Decision;
import dev.mutcrap.shim.bridge.Messages.Next;
import dev.mutcrap.shim.bridge.Messages.Question;
import dev.mutcrap.shim.bridge.Messages.Ruling;
import dev.mutcrap.shim.bridge.Messages.TestClass;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WireTest {
    private static final String RULING = "'status':'KILLED','detected':true,'failedUnmutated':false";

    private static <T> T decode(String json, Class<T> type) {
        return Wire.decode(Wire.encode(JsonParser.parseString(json)), type);
    }

    @Test
    void aWholeAnswerIsRead() {
        Ruling ruling = decode("{'next':'stop'," + RULING + "}", Ruling.class);

        assertThat(List.of(ruling.next, ruling.status, ruling.detected)).containsExactly(Next.STOP, "KILLED", true);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"\"\"|[next]", "'next':'stop','more':1,|$.more", "'next':'halt',|no known Next"})
    void aMissingFieldAnUnknownOneAndAnUnknownConstantAreErrors(String fields, String cause) {
        assertThatThrownBy(() -> decode("{" + fields + RULING + "}", Ruling.class))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aDecisionHasExactlyOneVariant() {
        assertThat(decode("{'run':{'quota':null,'recorded':null}}", Decision.class).run.quota)
                .isNull();
        for (String wrong : List.of("{}", "{'run':{}}", "{'known':'KILLED','skip':'fast'}")) {
            assertThatThrownBy(() -> decode(wrong, Decision.class)).as(wrong).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void anAbsentValueIsSentAsNullAndAVariantAlone() {
        Question question = new Question();
        question.reach = List.of(new TestClass());

        assertThat(Wire.decode(Wire.encode(question), JsonObject.class))
                .isEqualTo(JsonParser.parseString("{'reach':[{'name':'','file':null,'usedByOthers':false}]}"));
    }

    @Test
    void aCutOffAnswerIsRefused() {
        byte[] answer = Wire.encode("text");

        assertThat(Wire.decode(answer, String.class)).isEqualTo("text");
        assertThatThrownBy(() -> Wire.decode(Arrays.copyOf(answer, 7), String.class))
                .isInstanceOf(IllegalStateException.class);
    }
}
