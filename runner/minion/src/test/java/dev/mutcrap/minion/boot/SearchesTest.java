package dev.mutcrap.minion.boot;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SearchesTest {
    @AfterEach
    void switchOff() {
        Searches.areKept = false;
    }

    private static Object keptFor(String search, Object element) {
        Searches.keep(List.of("found"), search, element, null, null);
        return Searches.recall(search, element, null, null);
    }

    @Test
    void whatIsFoundInAClassAMemberOrAParameterIsKeptOnlyOutsideTheProfile() throws NoSuchMethodException {
        Method method = SearchesTest.class.getDeclaredMethod("keptFor", String.class, Object.class);
        assertThat(keptFor("in the profile", method)).isNull();

        Searches.areKept = true;

        assertThat(List.of(SearchesTest.class, method, method.getParameters()[0]))
                .map(it -> keptFor("later", it))
                .containsOnly(List.of("found"));
        assertThat(keptFor("later", SearchesTest.class.getPackage())).isNull();
    }
}
