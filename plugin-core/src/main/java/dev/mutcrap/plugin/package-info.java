/**
 * What the Maven and Gradle plugins share. While it holds the {@link dev.mutcrap.plugin.BuildLock}, a plugin describes
 * each module in a {@link dev.mutcrap.plugin.Job}, runs a {@link dev.mutcrap.plugin.ModuleAnalysis} to learn its
 * {@link dev.mutcrap.plugin.Fate}, and ends with one {@link dev.mutcrap.plugin.Verdict}. Internal: no stable API.
 */
package dev.mutcrap.plugin;
