package dev.mutcrap.truth;

/** How one run of the build's tests ended. */
enum Answer {
    GREEN,
    RED,
    TIMED_OUT
}
