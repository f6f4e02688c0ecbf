package io.github.stbench.core.scoring;

/** The questions of one job that test one ability in one column. */
public record JobAbilityScopeKey(String job, String ability, NowOrMemory scope) {}
