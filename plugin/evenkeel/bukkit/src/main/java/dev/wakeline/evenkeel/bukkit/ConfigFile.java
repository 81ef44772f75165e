package dev.wakeline.evenkeel.bukkit;

import dev.wakeline.evenkeel.settings.ConfigText;
import dev.wakeline.evenkeel.settings.SettingsStore;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Map;
import org.bukkit.configuration.InvalidConfigurationException;
import org.bukkit.configuration.file.YamlConfiguration;

/** plugins/EvenKeel/config.yml. Bukkit reads it, but would drop the owner's comments if it wrote it. */
final class ConfigFile implements SettingsStore {

    private final Path file;
    private final Path inherited;

    ConfigFile(Path dataFolder) {
        file = dataFolder.resolve("config.yml");
        inherited = dataFolder.resolveSibling("LessLaggyBoats").resolve("config.yml");
    }

    @Override
    public Map<String, String> read() throws IOException {
        return parse(file, textOf(file));
    }

    @Override
    public Map<String, String> readInherited() throws IOException {
        return parse(inherited, textOf(inherited));
    }

    @Override
    public void write(Map<String, String> values) throws IOException {
        String before = textOf(file);
        Map<String, String> wanted = parse(file, before);
        wanted.putAll(values);
        String text = ConfigText.with(before, values);
        if (!holds(text, wanted)) text = ConfigText.rewritten(before, wanted);
        Path partial = file.resolveSibling("config.yml.partial");
        try {
            Files.createDirectories(file.getParent());
            Files.write(partial, text.getBytes(StandardCharsets.UTF_8));
            Files.move(partial, file, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException error) {
            throw new IOException("Could not write " + file + ": " + error, error);
        }
    }

    /** A file in another style than one setting a line can't be changed line by line. */
    private boolean holds(String text, Map<String, String> wanted) {
        try {
            Map<String, String> found = parse(file, text);
            return found.keySet().equals(wanted.keySet());
        } catch (IOException error) {
            return false;
        }
    }

    private static String textOf(Path path) throws IOException {
        try {
            String text = Files.exists(path) ? new String(Files.readAllBytes(path), StandardCharsets.UTF_8) : "";
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException error) {
            throw new IOException("Could not read " + path + ": " + error, error);
        }
    }

    private static Map<String, String> parse(Path path, String text) throws IOException {
        YamlConfiguration yaml = new YamlConfiguration();
        try {
            yaml.loadFromString(text);
        } catch (InvalidConfigurationException error) {
            String cause = String.valueOf(error.getMessage()).replaceAll("\\s+", " ");
            throw new IOException(path + " is not valid YAML, so it is neither used nor changed: " + cause, error);
        }
        Map<String, String> values = new LinkedHashMap<>();
        for (String key : yaml.getKeys(false)) values.put(key, String.valueOf(yaml.get(key)));
        return values;
    }
}
