package dev.lifekit.internal.analysis;

/** From generation {@code start} on, the pattern comes back every {@code period} generations, moved by (dx, dy). */
public record Recurrence(long start, long period, long dx, long dy, boolean empty) {}
