/**
 * The JVM that a plugin forks for each module. {@code Pipeline} shows its stages. Each has a package, which uses only
 * those of earlier stages and {@code pit}, {@code reuse}, {@code jvm} and {@code threads}. Internal: no stable API.
 */
package dev.mutcrap.worker;
