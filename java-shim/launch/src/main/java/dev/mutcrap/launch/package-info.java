/**
 * What the Maven and Gradle plugins share. A plugin describes each module in a {@link dev.mutcrap.launch.Job}, has a
 * {@link dev.mutcrap.launch.Worker} analyse it, and ends with one {@link dev.mutcrap.launch.Gate}. Internal: no stable
 * API.
 */
package dev.mutcrap.launch;
