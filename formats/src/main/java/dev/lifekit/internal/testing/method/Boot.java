package dev.lifekit.internal.testing.method;

import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * The main class of a forked JVM, and the only class of lifekit's on its class path. The user's classes have that to themselves,
 * as under Surefire, and lifekit's are loaded apart so that neither's libraries get in the other's way.
 */
public final class Boot {
    private Boot() {}

    /** The arguments are the folder of the messages, and the addresses of lifekit's jars. */
    public static void main(String[] args) throws Exception {
        URL[] jars = new URL[args.length - 1];
        for (int i = 0; i < jars.length; i++) {
            jars[i] = URI.create(args[i + 1]).toURL();
        }
        new URLClassLoader(jars, ClassLoader.getPlatformClassLoader())
                .loadClass("dev.lifekit.internal.testing.method.MethodHost")
                .getMethod("serve", String.class)
                .invoke(null, args[0]);
    }
}
