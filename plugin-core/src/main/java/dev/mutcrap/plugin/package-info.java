/**
 * What the Maven and Gradle plugins share. A plugin describes each module in a {@link dev.mutcrap.plugin.Job}, has a
 * {@link dev.mutcrap.plugin.Worker} analyse it, and ends with one {@link dev.mutcrap.plugin.VerdictRequest}. Internal: no stable
 * API.
 */
package dev.mutcrap.plugin;
