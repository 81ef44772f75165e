package wakeline.agent.given;

/** What the harness has told the agent. harness/servers/agent-settings.ts says what each is. */
public final class Settings {

    public static final boolean KEEPS_TIME = !text("SEED", "").isEmpty();
    public static final int GAME_PORT = Integer.parseInt(text("GAME_PORT", "25565"));
    public static final String REACH = text("REACH", "");
    public static final String LIBRARIES = text("LIBRARIES", "libraries");
    public static final String MAVEN_MIRROR = text("MAVEN_MIRROR", "");

    private Settings() {}

    public static String text(String name, String otherwise) {
        String value = System.getenv("WAKELINE_" + name);
        return value == null || value.isEmpty() ? otherwise : value;
    }
}
