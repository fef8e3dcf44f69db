package dev.lifekit.internal.check.conform;

/** One run of the program. The name is fit for a file. */
public record Trial(String name, World input, long generations) {
    Trial with(World smaller) {
        return new Trial(name, smaller, generations);
    }
}
