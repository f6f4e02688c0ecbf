package io.github.stbench;

import java.time.Duration;
import java.time.LocalDateTime;

/**
 * One stretch of work. A case has one to six, with unobserved gaps between them.
 *
 * @param index counts from 0 in each case; questions call task 0 "your first task"
 * @param clock the time of its first frame
 * @param gap the unobserved time since the last frame; zero for the first task
 * @param brief the assignment, in plain words
 */
public record Task(int index, LocalDateTime clock, Duration gap, String brief) {}
