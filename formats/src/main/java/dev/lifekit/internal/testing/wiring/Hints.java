package dev.lifekit.internal.testing.wiring;

import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.program.Job;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.util.Optional;

/**
 * What the user has said about some code, beyond its name.
 *
 * @param format that of the files, if the job is to read or write them
 * @param create with {@code set} and {@code read}, the names of an object's members; empty for those that are to be found
 * @param rule the one by which to tell a right step from a wrong one
 */
public record Hints(
        Job job,
        WritableFormat format,
        String create,
        String set,
        String read,
        Optional<Marks> marks,
        Limits limits,
        Rule rule) {
    public static final Hints NONE =
            new Hints(Job.STEP, FileFormats.RLE, "", "", "", Optional.empty(), Limits.NONE, Rule.LIFE);

    /** A constructor's name is "new", and a name may have its class before it and its parameters after it. */
    static boolean names(String hint, Member member) {
        String wanted = hint.substring(hint.lastIndexOf('#') + 1).replace(" ", "");
        String label = Members.label(member).replace(" ", "");
        String name = member instanceof Constructor ? "new" : member.getName();
        return wanted.equals(name)
                || (label.contains("(") && wanted.equals(name + label.substring(label.indexOf('('))));
    }

    /** The class that {@code create} names, if the factory is not in the board's own. */
    Optional<Class<?>> factoryClass(Class<?> board) {
        return create.contains("#")
                ? Optional.of(classNamed(create.substring(0, create.indexOf('#')), board.getClassLoader()))
                : Optional.empty();
    }

    /** A nested class may be written with a dot, as it is in source code. */
    public static Class<?> classNamed(String name, ClassLoader loader) {
        for (String binary = name; ; ) {
            try {
                return Class.forName(binary, false, loader);
            } catch (ClassNotFoundException e) {
                int dot = binary.lastIndexOf('.');
                if (dot < 0) {
                    throw new Refusal("there is no class " + name
                            + " among the compiled classes; check its name, and compile first");
                }
                binary = binary.substring(0, dot) + "$" + binary.substring(dot + 1);
            }
        }
    }
}
