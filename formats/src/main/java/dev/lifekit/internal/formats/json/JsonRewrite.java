package dev.lifekit.internal.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.comments.WorldFields;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.limits.Refusal;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Changes the matrix of a JSON text, and the world and the sizes where it gives them. Every other character stays. */
final class JsonRewrite {
    /** Matches the indentation of a line that opens with a brace or a bracket. */
    private static final Pattern OPENING = Pattern.compile("(?m)^[\\ufeff \\t]*+(?=[{\\[])");

    private final LifePattern pattern;
    private final ParsedPattern old;
    private final String text;
    private final Output out;

    /** Where in the text the JSON starts, below any title or fence, and how much of the text has been dealt with. */
    private final int start;

    private int copied;

    JsonRewrite(LifePattern pattern, OldFile old, Output out) throws IOException {
        this.pattern = pattern;
        this.old = old.parsed();
        this.out = out;
        text = old.text();
        start = OPENING.matcher(text)
                .results()
                .map(MatchResult::end)
                .filter(at ->
                        JsonFormat.startsJson(text.substring(at, Math.min(text.length(), at + "[false".length()))))
                .findFirst()
                .orElseThrow(JsonRewrite::tooUntidy);
    }

    /**
     * @param matrix writes the new matrix, with no line break after it
     * @param addsRule whether the object is to get a key for the rule
     */
    void write(Runnable matrix, boolean addsRule) throws IOException {
        boolean oldIsEmpty = old.rectangle().isEmpty();
        try (JsonParser parser = JsonMatrixReader.factory().createParser(text.substring(start))) {
            do {
                JsonToken token = parser.nextToken();
                int from = start + (int) parser.currentTokenLocation().getCharOffset();
                if (addsRule && token == JsonToken.START_OBJECT && from == start) {
                    replace(
                            from,
                            parser,
                            () -> out.text("{\"rule\": "
                                    + quoted(pattern.rule().onPlane().toString()) + ","));
                } else if (token == JsonToken.START_ARRAY
                        && !parser.getParsingContext().getParent().inArray()) {
                    boolean holdsComments = "comments".equalsIgnoreCase(parser.currentName());
                    JsonToken first = parser.nextToken();
                    if (first == JsonToken.START_ARRAY
                            || (first == JsonToken.END_ARRAY && oldIsEmpty && !holdsComments)) {
                        skipRows(parser);
                        replace(from, parser, matrix);
                    }
                } else if (token != null
                        && token.isScalarValue()
                        && token != JsonToken.VALUE_NULL
                        && isOutermostMember(parser)) {
                    parser.finishToken();
                    newValue(parser.currentName(), token, parser.getText())
                            .ifPresent(value -> replace(from, parser, () -> out.text(value)));
                }
            } while (!parser.getParsingContext().inRoot());
        } catch (JsonProcessingException e) {
            throw tooUntidy();
        }
        out.text(text.substring(copied));
    }

    private static boolean isOutermostMember(JsonParser parser) {
        return parser.getParsingContext().inObject()
                && parser.getParsingContext().getNestingDepth() == 1;
    }

    private static void skipRows(JsonParser parser) throws IOException {
        while (parser.currentToken() == JsonToken.START_ARRAY) {
            parser.skipChildren().nextToken();
        }
    }

    /** A rule with no grid stays so if another key gives the edges, or if they are the dead ones that are assumed. */
    private Optional<String> newValue(String key, JsonToken token, String value) {
        if (token == JsonToken.VALUE_NUMBER_INT && key.matches("(?i)width|cols|columns|height|rows")) {
            Function<Bounds, String> side =
                    box -> (key.matches("(?i)height|rows") ? box.height() : box.width()).toString();
            return old.rectangle()
                    .map(side)
                    .filter(value::equals)
                    .map(same -> Frames.whole(pattern).map(side).orElse("0"));
        }
        if (key.equalsIgnoreCase("generation")) {
            String quote = token == JsonToken.VALUE_STRING ? "\"" : "";
            return Optional.of(quote + pattern.generation() + quote);
        }
        Bounds frame = Frames.wholeOrOneCell(pattern);
        if (key.equalsIgnoreCase(WorldFields.EDGES)) {
            return Optional.of(quoted(WorldFields.of(pattern, frame).getOrDefault(WorldFields.EDGES, value)));
        }
        if (key.equalsIgnoreCase(WorldFields.POSITION) && old.states(Trait.POSITION)) {
            return Optional.of(quoted(frame.minX() + "," + frame.minY()));
        }
        boolean hasSuffix = value.contains(":");
        boolean needsSuffix = hasSuffix || (!old.states(Trait.GRID) && !Frames.isDeadEdgedBoard(pattern));
        Rule rule = needsSuffix ? pattern.rule() : pattern.rule().onPlane();
        Rule stated = hasSuffix ? old.ownRule() : old.ownRule().onPlane();
        return key.equalsIgnoreCase(WorldFields.RULE) && !rule.equals(stated)
                ? Optional.of(quoted(rule.toString()))
                : Optional.empty();
    }

    private static String quoted(String text) {
        return '"' + String.valueOf(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    /** Puts something new in the place of the text from an index to the end of the parser's token. */
    private void replace(int from, JsonParser parser, Runnable fresh) {
        out.text(text.substring(copied, from));
        fresh.run();
        copied = start + (int) parser.currentLocation().getCharOffset();
    }

    private static Refusal tooUntidy() {
        return new Refusal("left as it is, since its JSON is quoted or typeset, and could not be changed in place");
    }
}
