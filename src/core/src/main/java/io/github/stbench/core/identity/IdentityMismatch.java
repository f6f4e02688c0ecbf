package io.github.stbench.core.identity;

/**
 * One way in which two runs differ.
 *
 * @param name of the setting or parameter, or else of the part
 * @param text a clause for a message, with both values
 */
public record IdentityMismatch(RunIdentity.IdentityPart part, String name, String text) {}
