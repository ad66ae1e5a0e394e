/**
 * Runs beside the user's tests. {@code stock} records failures in PIT's own minions, {@code tuned} is mutcrap's minion,
 * and {@code boot} is what instrumented classes call. Internal: no stable API.
 */
package dev.mutcrap.minion;
