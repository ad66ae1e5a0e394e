package dev.mutcrap.minion.boot;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks what the project's code calls all the time. In the agent's jar it becomes HotSpot's own {@code ForceInline}, without
 * which the compilers give up inlining halfway through a method with many probes.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Inlined {}
