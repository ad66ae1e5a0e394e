/** Internal: no stable API. Types are public only where Gradle needs them to be. */
package dev.mutcrap.gradle.internal;
