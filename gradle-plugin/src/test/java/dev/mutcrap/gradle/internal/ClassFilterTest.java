package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClassFilterTest extends BuildTestBase {
    @Test
    void onlyTopLevelClassesThatThePatternsLeaveAreSelected() throws IOException {
        for (String file :
                List.of("CartTest.class", "CartTest$1.class", "SlowTest.class", "package-info.class", "data.txt")) {
            write("classes/shop/" + file, "");
        }

        ClassFilter filter = new ClassFilter(root.fileTree("classes"), new NamePatterns(List.of(), List.of("Slow*")));

        assertThat(filter.selected()).containsExactly("shop.CartTest");
    }
}
