package dev.wakeline.evenkeel.fake;

import dev.wakeline.evenkeel.platform.Sender;
import java.util.ArrayList;
import java.util.List;

public final class FakeSender implements Sender {

    public final List<String> replies = new ArrayList<>();
    private final String name;
    private final String permission;

    public FakeSender(String name, String permission) {
        this.name = name;
        this.permission = permission;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean hasPermission(String wanted) {
        return permission.equals("*") || permission.equals(wanted);
    }

    @Override
    public void reply(String line) {
        replies.add(line);
    }
}
