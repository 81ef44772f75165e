package wakeline.agent.rewrite;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import wakeline.agent.hooks.CheckpointHooks;
import wakeline.agent.reset.DeclaredField;
import wakeline.agent.reset.Statics;

/** Makes one of a plugin's classes fit for `Statics`: its initialiser can run again, and each use of a class is told. */
final class StaticsEdits extends Edits {

    private static final Hook USING = Hook.of(CheckpointHooks.class, "using");
    private static final Hook INITIALISING = Hook.of(CheckpointHooks.class, "initialising");
    private static final Hook INITIALISED = Hook.of(CheckpointHooks.class, "initialised");
    private static final Hook MAKING_CONSTANTS = Hook.of(CheckpointHooks.class, "makingConstants");
    private static final Hook MADE_CONSTANTS = Hook.of(CheckpointHooks.class, "madeConstants");
    private static final String[] NEVER_PLUGINS = { "java/", "org/bukkit/", "net/minecraft/" };

    final List<DeclaredField> fields = new ArrayList<>();

    private String className;
    private String parent;
    private boolean keepsConstants;
    private boolean hasClassConstants;
    /** Whether the method that is being edited has told of its own class at its start. */
    private boolean hasUsedOwn;

    @Override
    boolean mayApplyTo(byte[] classFile) {
        return true;
    }

    @Override
    void beginClass(String name, int access, String parentName, boolean canLoadClasses) {
        className = name;
        parent = parentName;
        keepsConstants = Statics.keepsConstants(access);
        hasClassConstants = canLoadClasses;
    }

    @Override
    int accessOfField(String name, String descriptor, int access, boolean hasConstantValue) {
        fields.add(new DeclaredField(name, descriptor, access));
        if (
            keepsConstants || hasConstantValue || !Modifier.isStatic(access) || !Modifier.isFinal(access)
        ) return access;
        Statics.noteNoLongerFinal(className.replace('/', '.'), name);
        return access & ~Modifier.FINAL;
    }

    @Override
    String movesInitialiserTo() {
        return keepsConstants ? null : Statics.INITIALISER;
    }

    @Override
    void editStart(String owner, String name, String descriptor, int access, boolean canLoadClasses, Code code) {
        hasUsedOwn = false;
        if (name.equals("<clinit>")) emitAround(MAKING_CONSTANTS, INITIALISING, code);
        if (!Modifier.isStatic(access) && !name.equals("<init>")) return;
        if (Modifier.isStatic(access)) editClassUse(parent, code);
        if (!keepsConstants) editClassUse(className, code);
        hasUsedOwn = true;
    }

    @Override
    void editReturn(String owner, String name, String descriptor, Code code) {
        if (name.equals("<clinit>")) emitAround(MADE_CONSTANTS, INITIALISED, code);
    }

    @Override
    void editClassUse(String used, Code code) {
        if (used.equals(className) && (hasUsedOwn || keepsConstants)) return;
        for (String each : NEVER_PLUGINS) if (used.startsWith(each)) return;
        code.loadNumber(Statics.idOf(used.replace('/', '.')));
        code.call(USING);
    }

    private void emitAround(Hook forConstants, Hook forOthers, Code code) {
        (keepsConstants && hasClassConstants ? forConstants : forOthers).emit(code, className);
    }
}
