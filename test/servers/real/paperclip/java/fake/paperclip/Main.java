package fake.paperclip;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Stands in for Paper's launcher and for BuildTools: it makes a copy of the jar that the environment names. */
public final class Main {

    public static void main(String[] arguments) throws Exception {
        int name = java.util.Arrays.asList(arguments).indexOf("--final-name");
        Path made = name == -1 ? Paths.get("cache", "patched_1.8.8.jar") : Paths.get(".", arguments[name + 1]);
        Files.createDirectories(made.getParent());
        Files.copy(Paths.get(System.getenv("FAKE_SERVER_JAR")), made);
    }
}
