package dev.wakeline.evenkeel.settings;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes values in the text of a config.yml, and keeps its comments and order. */
public final class ConfigText {

    private ConfigText() {}

    public static String with(String text, Map<String, String> values) {
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        String result = text;
        for (Map.Entry<String, String> entry : values.entrySet()) {
            String line = entry.getKey() + ": " + entry.getValue();
            String key = "[\"']?" + Pattern.quote(entry.getKey()) + "[\"']?";
            Matcher old = Pattern.compile("(?im)^" + key + " *:.*?(?= +#|$)").matcher(result);
            if (old.find()) {
                result = old.replaceAll(Matcher.quoteReplacement(line));
                continue;
            }
            Setting<?> setting = Setting.named(entry.getKey());
            String gap = result.isEmpty() ? "" : result.endsWith("\n") ? newline : newline + newline;
            result += gap + (setting == null ? "" : "# " + setting.purpose + newline) + line + newline;
        }
        return result;
    }

    /**
     * For a file that can't be changed line by line. All that it held stays at the top as comments, so the owner's own
     * comments are kept wherever they stood.
     */
    public static String rewritten(String text, Map<String, String> values) {
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        StringBuilder kept = new StringBuilder(
            "# EvenKeel wrote this file again, one setting a line. It was:" + newline
        );
        for (String line : text.split("\\R"))
            kept.append(line.startsWith("#") ? "" : "# ")
                .append(line)
                .append(newline);
        return with(kept.toString(), values);
    }
}
