/**
 * The Maven plugin. It describes each module in a {@link dev.mutcrap.plugin.Job} and prints what the worker says. Its
 * goals and their parameters are stable; its classes are not an API.
 */
package dev.mutcrap.maven;
