package dev.mutcrap.worker.reuse;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;

/** Classes whose parts the tests look at. They never run. */
final class Shop {
    static final Class<?>[] ALL = {
        Cart.class, Base.class, Prices.class, Till.class, Till.Holder.class, Rule.class, Tag.class
    };

    private Shop() {}

    @Retention(RetentionPolicy.RUNTIME)
    @interface Tag {}

    interface Rule {
        int apply();
    }

    static class Base {
        static int visits;
    }

    static final class Prices {
        static final List<Integer> known = new ArrayList<>();
        static final Object LOCK = new Object();

        private Prices() {}

        static int base() {
            return 1;
        }

        static Rule lazy() {
            return () -> 2;
        }
    }

    static final class Till {
        int sales;

        static final class Holder {
            static final Till ONE = new Till();

            private Holder() {}
        }
    }

    @Tag
    static final class Cart extends Base {
        int size;

        int reads(Till till) {
            return Prices.known.size() + visits + till.sales + size;
        }

        void writes(Till till) {
            till.sales = 1;
        }

        int calls() {
            return Prices.base();
        }

        Rule makesLambda() {
            return () -> 1;
        }

        Object names() {
            return Till.class;
        }

        Object text() {
            return "Till";
        }
    }
}
