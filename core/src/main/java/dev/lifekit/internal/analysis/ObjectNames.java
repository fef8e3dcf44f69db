package dev.lifekit.internal.analysis;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the commonest objects are called. */
public final class ObjectNames {
    private static final Map<String, String> BY_APGCODE = """
            xs4_33 block
            xs6_696 beehive
            xs7_2596 loaf
            xs5_253 boat
            xs6_356 ship
            xs4_252 tub
            xs8_6996 pond
            xs7_25ac long boat
            xs12_g8o653z11 ship-tie
            xs6_25a4 barge
            xs14_g88m952z121 half-bakery
            xs8_69ic mango
            xs7_178c eater 1
            xs8_25ak8 long barge
            xs6_39c aircraft carrier
            xs14_69bqic paperclip
            xs8_35ac long ship
            xs9_31ego integral sign
            xs8_3pm shillelagh
            xs10_g8o652z01 boat-tie
            xs6_bd snake
            xs14_g88b96z123 big S
            xs16_g88m996z1221 bipond
            xs9_178ko trans-boat with tail
            xs11_g8o652z11 boat tie ship
            xs9_4aar hat
            xs10_35ako very long ship
            xs9_25ako very long boat
            xs8_178k8 tub with tail
            xs12_raar mirrored table
            xs14_69bo8a6 fourteener
            xs8_312ko canoe
            xs10_178kk8 beehive with tail
            xs9_178kc cis-boat with tail
            xs14_6970796 cis-mirrored bun
            xs11_ggm952z1 trans-loaf with tail
            xs7_3lo long snake
            xs12_330fho trans-block on long hook
            xs10_32qr block on table
            xs13_g88m96z121 beehive at loaf
            xs12_330f96 block on cap
            xs16_69egmiczx1 scorpion
            xs15_354cgc453 moose antlers
            xs17_2ege1ege2 twin hat
            xs10_69ar loop
            xs11_g0s453z11 elevener
            xs18_rhe0ehr dead spark coil
            xs9_312453 long shillelagh
            xs8_32qk hook with tail
            xs14_39e0e93 bookends
            xp2_7 blinker
            xp2_7e toad
            xp2_318c beacon
            xp2_2a54 clock
            xp2_31ago bipole
            xp2_0g0k053z32 quadpole
            xp2_rhewehr spark coil
            xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 pulsar
            xp3_4hh186z07 caterer
            xp4_37bkic mold
            xp8_gk2gb3z11 figure eight
            xp15_4r4z4r4 pentadecathlon
            xp30_w33z8kqrqk8zzzx33 queen bee shuttle
            xq4_153 glider
            xq4_6frc lightweight spaceship
            xq4_27dee6 middleweight spaceship
            xq4_27deee6 heavyweight spaceship
            """.lines()
            .map(line -> line.split(" ", 2))
            .collect(Collectors.toUnmodifiableMap(words -> words[0], words -> words[1]));

    private ObjectNames() {}

    public static Optional<String> of(String apgcode) {
        return Optional.ofNullable(BY_APGCODE.get(apgcode));
    }

    /** The plural of one of these names, as in "loaves", "tubs with tail" and "eater 1s". */
    public static String plural(String name) {
        String head = name.replaceFirst(" (?:with|on|at) .*", "");
        String many = head.endsWith("s") ? head : head.replaceFirst("f$", "ve").replaceFirst("y$", "ie") + "s";
        return many + name.substring(head.length());
    }
}
