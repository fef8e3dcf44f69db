package dev.lifekit.internal.testing.wiring;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Words the refusal of a class that cannot be wired, with a class to paste that can. */
final class Adapter {
    private static final int MAX_ATTEMPTS = 8;

    private Adapter() {}

    static String refusal(Class<?> owner, Method step, List<String> attempts) {
        List<String> lines = new ArrayList<>(
                List.of("cannot find one certain way to give " + Members.label(step) + " a board and to read it back"));
        lines.add(attempts.isEmpty() ? "No constructor, factory, setter or field takes a board." : "These were tried:");
        attempts.stream().limit(MAX_ATTEMPTS).forEach(attempt -> lines.add("  " + attempt));
        lines.add(
                "Name the members with create, set and read. Or put this beside your tests, fill it in, and name LifeAdapter#tick:");
        String call = (Members.isStatic(step) ? owner.getSimpleName() : "life") + "." + step.getName()
                + (step.getParameterCount() == 0 ? "()" : "(...)");
        lines.add("""
                %sclass LifeAdapter {
                    private %s life;

                    LifeAdapter(boolean[][] cells) {
                        // Build life from cells[row][column].
                    }

                    void tick() {
                        %s%s;
                    }

                    boolean isAlive(int row, int column) {
                        return false; // Ask life.
                    }
                }""".formatted(
                        owner.getPackageName().isEmpty() ? "" : "package " + owner.getPackageName() + ";\n\n",
                        Objects.toString(owner.getCanonicalName(), owner.getName())
                                .replace(
                                        owner.getPackageName() + ".",
                                        owner.getPackageName().isEmpty() ? "." : ""),
                        step.getReturnType() == owner ? "life = " : "",
                        call));
        return String.join("\n", lines);
    }
}
