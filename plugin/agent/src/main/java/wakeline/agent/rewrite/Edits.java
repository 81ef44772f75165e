package wakeline.agent.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wakeline.agent.hooks.MonitorHooks;
import wakeline.agent.time.Monitors;

/**
 * What is to change in a kind of class. A member is written `owner.name(descriptor)`. Its owner may be `*`, or its
 * descriptor may be left out, but not both.
 */
class Edits {

    private static final Hook ENTERING = Hook.of(MonitorHooks.class, "entering");
    private static final Hook ENTERED = Hook.of(MonitorHooks.class, "entered");

    private final Map<String, Hook> replaced = new HashMap<>();
    private final Map<String, Hook> beforeCalls = new HashMap<>();
    private final Map<String, Hook> afterCalls = new HashMap<>();
    private final Map<String, Hook> afterReads = new HashMap<>();
    private final Map<String, Hook> atStarts = new HashMap<>();
    private final Map<String, Hook> atReturns = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    /** By their length. A class file that holds none of these names needs no edit. */
    private final byte[][][] marks = new byte[256][][];
    private boolean guardsMonitors;

    /** The hook takes the call's receiver, if it has one, and its arguments. */
    Edits replace(String method, Hook hook) {
        return add(replaced, method, hook);
    }

    Edits beforeCall(String method, Hook hook) {
        return add(beforeCalls, method, hook);
    }

    Edits afterCall(String method, Hook hook) {
        return add(afterCalls, method, hook);
    }

    /** The hook takes the value of a static field, and gives the one to use. */
    Edits afterRead(String field, Hook hook) {
        return add(afterReads, field, hook);
    }

    Edits atStart(String method, Hook hook) {
        return add(atStarts, method, hook);
    }

    Edits atReturn(String method, Hook hook) {
        return add(atReturns, method, hook);
    }

    /** Tells the scheduler of each `synchronized` block and method. */
    Edits guardMonitors() {
        guardsMonitors = true;
        return this;
    }

    /** Whether a class with no `hashCode` of its own may be given one. That would change a serial version. */
    static boolean inheritsIdentityHash(int access, String parent, List<String> interfaces) {
        boolean isSerializable = interfaces.contains("java/io/Serializable");
        return !Modifier.isInterface(access) && "java/lang/Object".equals(parent) && !isSerializable;
    }

    /** Says without parsing it that a class needs no edit, which is true of most. */
    boolean mayApplyTo(byte[] classFile) {
        if (guardsMonitors || names.isEmpty()) return guardsMonitors;
        // A class file holds each name after a tag of 1 and two bytes of length.
        for (int at = 3; at < classFile.length; at++) {
            if (classFile[at - 3] != 1 || classFile[at - 2] != 0) continue;
            byte[][] candidates = marks[classFile[at - 1] & 0xff];
            if (candidates != null) for (byte[] mark : candidates) if (isAt(classFile, at, mark)) return true;
        }
        return false;
    }

    private static boolean isAt(byte[] bytes, int at, byte[] part) {
        for (int i = 0; i < part.length; i++) if (at + i == bytes.length || bytes[at + i] != part[i]) return false;
        return true;
    }

    /** Null if the call stays. */
    Hook replacementOf(String owner, String name, String descriptor) {
        return find(replaced, owner, name, descriptor);
    }

    /** The same for a method reference. */
    Hook replacementOfReference(boolean isStatic, String owner, String name, String descriptor) {
        Hook hook = replacementOf(owner, name, descriptor);
        return hook != null && (isStatic || hook.takesReceiver(owner)) ? hook : null;
    }

    void beginClass(String name, int access, String parent, boolean canLoadClasses) {}

    void noteSource(String fileName) {}

    int accessOfField(String name, String descriptor, int access, boolean hasConstantValue) {
        return access;
    }

    /** The name of a method that is to get the body of the class's initialiser, which then calls it. Null for none. */
    String movesInitialiserTo() {
        return null;
    }

    /** Comes before a static field of the class is read or written, and after one of its objects is allocated. */
    void editClassUse(String used, Code code) {}

    /** A class from before Java 5 can't load a class as a constant. */
    void editStart(String owner, String name, String descriptor, int access, boolean canLoadClasses, Code code) {
        boolean isStatic = Modifier.isStatic(access);
        if (guardsMonitors && Modifier.isSynchronized(access) && (canLoadClasses || !isStatic)) {
            if (isStatic) code.loadClass(owner);
            else code.loadReference(0);
            code.call(ENTERED);
            Monitors.cover(owner.replace('/', '.'));
        }
        Hook hook = find(atStarts, owner, name, descriptor);
        if (hook != null) hook.emitAtStart(code, owner);
    }

    /** One of the method's, after its `editStart`. */
    void noteAnnotation(String descriptor) {}

    void noteLine(int number) {}

    /** A lambda or a method reference. `made` is the descriptor of the call that makes its object. */
    void noteReference(String made, String owner, String name, String descriptor) {}

    /** Comes first, before an instruction. It is left out before an allocation, which a stack map may point at, and may be before a constant. */
    void editInstruction(Code code) {}

    void editJump(int opcode, Code code) {}

    /** `cases` are in order, less those that lead where the default does. */
    void editSwitch(int[] cases, Code code) {}

    void editFieldUse(String owner, String name, Code code) {}

    void editReturn(String owner, String name, String descriptor, Code code) {
        emit(find(atReturns, owner, name, descriptor), code, owner);
    }

    void editStaticRead(String owner, String name, Code code) {
        emit(find(afterReads, owner, name, ""), code, owner);
    }

    void editMonitorEnter(Code code) {
        if (guardsMonitors) ENTERING.emit(code, null);
    }

    /** `call` writes the call as it was. */
    void editCall(boolean isStatic, String owner, String name, String descriptor, Code code, Runnable call) {
        Hook replacement = replacementOf(owner, name, descriptor);
        Hook before = find(beforeCalls, owner, name, descriptor);
        if (before != null && (!before.takesOwner() || (isStatic && replacement == null))) before.emit(code, owner);
        if (replacement == null) call.run();
        else code.call(replacement);
        emit(find(afterCalls, owner, name, descriptor), code, owner);
    }

    private static void emit(Hook hook, Code code, String owner) {
        if (hook != null) hook.emit(code, owner);
    }

    private Hook find(Map<String, Hook> hooks, String owner, String name, String descriptor) {
        if (hooks.isEmpty() || !names.contains(name)) return null;
        Hook hook = hooks.get(owner + '.' + name + descriptor);
        if (hook == null) hook = hooks.get(owner + '.' + name);
        return hook != null ? hook : hooks.get("*." + name + descriptor);
    }

    private Edits add(Map<String, Hook> hooks, String member, Hook hook) {
        int dot = member.indexOf('.');
        String name = member.substring(dot + 1, member.contains("(") ? member.indexOf('(') : member.length());
        hooks.put(member, hook);
        names.add(name);
        // A constructor is better known by its class.
        byte[] mark = (name.equals("<init>") && dot > 1 ? member.substring(0, dot) : name).getBytes(UTF_8);
        byte[][] known = marks[mark.length] == null ? new byte[0][] : marks[mark.length];
        marks[mark.length] = Arrays.copyOf(known, known.length + 1);
        marks[mark.length][known.length] = mark;
        return this;
    }
}
