import java.util.ArrayList;
import java.util.List;

public class Patterns {
    enum Size { S, M }

    static long field;

    static int number(Object it) {
        return switch (it) {
            case String text -> text.length();
            case Integer number -> number;
            default -> 8;
        };
    }

    static Object stores(Object it) {
        String text = "";
        Size size = null;
        Boolean flag = null;
        List<Object> items = null;
        double[] wide = {0};
        short[] small = {0};
        field = 0;
        switch (it) {
            case String given -> text = given;
            case Integer given -> field = given;
            case Long given -> size = Size.S;
            case Double given -> wide[0] = given;
            case Short given -> small[0] = given;
            case Boolean given -> flag = true;
            case Character given -> items = List.of(given);
            default -> text = null;
        }
        return text + "," + field + "," + size + "," + wide[0] + "," + small[0] + "," + flag + "," + items;
    }

    static Object effects(Object it) {
        List<Object> log = new ArrayList<>();
        switch (it) {
            case String text -> log.add(text);
            case Integer number -> {}
            case Long number -> throw new ArithmeticException();
            case Double number -> log.clear();
            default -> log.add("other");
        }
        return log;
    }

    static String returns(Object it) {
        switch (it) {
            case String text: return text;
            case Integer number: throw new ArithmeticException();
            default: throw new IllegalStateException();
        }
    }

    static String throwsAlike(Object it) {
        switch (it) {
            case String text: return text;
            case Integer number: throw new IllegalStateException();
            default: throw new IllegalStateException();
        }
    }

    static String condition(Object it) {
        if (switch (it) {
            case String text -> true;
            case Integer number -> false;
            default -> false;
        }) {
            return "yes";
        }
        return "no";
    }
}
