package dev.lifekit.internal.batch;

import java.util.stream.Stream;

/** How a piece of work ended, from best to worst. */
public enum Status {
    DONE(0),
    CHECK_FAILED(1),
    BAD_INPUT(2),
    LIMIT(3);

    private final int exitCode;

    Status(int exitCode) {
        this.exitCode = exitCode;
    }

    public int exitCode() {
        return exitCode;
    }

    public static Status worstOf(Stream<Status> statuses) {
        return statuses.reduce(DONE, Status::worst);
    }

    public Status worst(Status other) {
        return other.exitCode > exitCode ? other : this;
    }
}
