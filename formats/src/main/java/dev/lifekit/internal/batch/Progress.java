package dev.lifekit.internal.batch;

/** Is told how far the work has got, many times a second. */
public interface Progress {
    Progress NONE = (done, total, unit) -> {};

    void update(long done, long total, String unit);
}
