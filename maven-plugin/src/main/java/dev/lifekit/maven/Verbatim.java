package dev.lifekit.maven;

import dev.lifekit.internal.formats.input.Literals;
import dev.lifekit.internal.wording.BadRequest;
import java.io.File;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;

/**
 * Gets at a value as the user wrote it. On its way into a parameter Maven turns {@code $$} into {@code $}, and on its way into a
 * {@code File} {@code //} into {@code /}. Either makes another pattern of {@code rle:x=3,y=3,rule=MAPAAD//w 3o$$3o!}.
 */
final class Verbatim {
    private static final Pattern EXPRESSION = Pattern.compile("\\$\\{[^}]++}");

    private final MojoExecution call;
    private final PluginParameterExpressionEvaluator evaluator;

    Verbatim(MavenSession session, MojoExecution call) {
        this.call = call;
        evaluator = new PluginParameterExpressionEvaluator(session, call);
    }

    /** The path in a parameter, or else the pattern that it spells out and that Maven has taken for a path. */
    static String nameIn(LifekitMojo mojo, String parameter, File value) {
        return Literals.atEndOf(value.toPath())
                .map(altered -> {
                    String written = new Verbatim(mojo.session, mojo.call).textOf(parameter);
                    return written.substring(written.indexOf(altered.substring(0, altered.indexOf(':') + 1)));
                })
                .orElse(value.toString());
    }

    /** What to give Maven for a parameter to get a typed value. A pattern needs no care, since it is read back from there. */
    static String escape(String typed) {
        return Literals.isLiteral(typed) || typed.contains("${") ? typed : typed.replace("$", "$$");
    }

    private String textOf(String parameter) {
        return expand(call.getConfiguration().getChild(parameter).getValue());
    }

    /** Fills in the properties, and changes nothing else. */
    String expand(String text) {
        return EXPRESSION.matcher(text).replaceAll(found -> Matcher.quoteReplacement(valueOf(found.group())));
    }

    private String valueOf(String expression) {
        try {
            return Objects.toString(evaluator.evaluate(expression), expression);
        } catch (ExpressionEvaluationException e) {
            throw new BadRequest(expression + ": " + e.getMessage());
        }
    }
}
