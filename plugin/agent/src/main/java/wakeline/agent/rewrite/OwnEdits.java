package wakeline.agent.rewrite;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import wakeline.agent.hooks.CodeHooks;
import wakeline.agent.work.Coverage;
import wakeline.agent.work.Point;
import wakeline.agent.work.Storage;

/** Has one of a plugin's own classes tell of each line and decision, and of each place where threads may meet. */
final class OwnEdits extends Edits {

    private static final int IFEQ = 153;
    private static final int IF_ICMPEQ = 159;
    private static final int IF_ACMPEQ = 165;
    private static final int IF_ACMPNE = 166;
    private static final int IFNULL = 198;
    private static final int IFNONNULL = 199;
    /** In the order of the instructions, each of which is followed by its opposite. */
    private static final Hook[] COMPARISONS = { hook("testingEqual"), hook("testingLess"), hook("testingGreater") };
    private static final Hook SAME = hook("testingSame");
    private static final Hook NULL = hook("testingNull");
    private static final Hook SWITCHING = hook("switching");
    private static final Hook LINE = hook("line");
    private static final Hook SHARING = hook("sharing");
    private static final Pattern COMMAND_MARK = Pattern.compile(".*/(Subcommand|Command(Alias|Method)?|Default);");
    private static final int KEY_BITS_IN_CLASS = 20;

    /** Takes all that the class has, and gives the number by which its code knows each. */
    private final ToIntFunction<Point> register;
    private final Set<String> unsharedFields = new HashSet<>();
    private final Map<String, Point.Method> methods = new HashMap<>();
    private String owner;
    private String file;
    private int points;
    /** Null in an initialiser, and in a method that the compiler made. */
    private Point.Method method;
    private boolean isAtStart;
    private boolean isAtNewLine;
    private int line;
    private int linePoint;

    OwnEdits(ToIntFunction<Point> register) {
        this.register = register;
    }

    @Override
    boolean mayApplyTo(byte[] classFile) {
        return true;
    }

    @Override
    void beginClass(String name, int access, String parent, boolean canLoadClasses) {
        owner = name;
        file = Storage.fileOf(name.replace('/', '.'));
    }

    @Override
    void noteSource(String name) {
        file = name;
    }

    @Override
    int accessOfField(String name, String descriptor, int access, boolean hasConstantValue) {
        if (!Modifier.isVolatile(access)) unsharedFields.add(name);
        return access;
    }

    @Override
    void editStart(String className, String name, String descriptor, int access, boolean canLoadClasses, Code code) {
        boolean isMade = (access & 0x1000) != 0 && !name.startsWith("lambda$");
        method = isMade || name.equals("<clinit>") ? null : methodCalled(name, descriptor);
        isAtStart = true;
        isAtNewLine = true;
        line = 0;
        if (name.equals("run") && descriptor.equals("()V")) giveRole("task");
        if (name.equals("onCommand") && descriptor.endsWith(")Z")) giveRole("command");
    }

    @Override
    void noteAnnotation(String descriptor) {
        if (descriptor.equals("Lorg/bukkit/event/EventHandler;")) giveRole("handler");
        else if (COMMAND_MARK.matcher(descriptor).matches()) giveRole("command");
    }

    @Override
    void noteReference(String made, String className, String name, String descriptor) {
        if (className.equals(owner) && made.endsWith(")Ljava/lang/Runnable;")) methodCalled(name, descriptor).role =
            "task";
    }

    @Override
    void noteLine(int number) {
        line = number;
        isAtNewLine = true;
    }

    @Override
    void editInstruction(Code code) {
        if (method == null || !isAtNewLine) return;
        linePoint = addPoint(0, null);
        isAtStart = false;
        isAtNewLine = false;
        code.loadNumber(linePoint);
        code.call(LINE);
    }

    @Override
    void editJump(int opcode, Code code) {
        boolean testsNull = opcode == IFNULL || opcode == IFNONNULL;
        if (method == null || (opcode > IF_ACMPNE && !testsNull)) return;
        if (opcode < IF_ICMPEQ || testsNull) code.duplicate();
        else code.duplicateTwo();
        if (opcode < IF_ICMPEQ) code.loadNumber(0);
        code.loadNumber(addDecision(2, null));
        code.call(
            testsNull ? NULL : opcode >= IF_ACMPEQ ? SAME : COMPARISONS[((opcode - IFEQ) / 2) % COMPARISONS.length]
        );
    }

    @Override
    void editSwitch(int[] cases, Code code) {
        if (method == null) return;
        code.duplicate();
        code.loadNumber(addDecision(cases.length + 1, cases));
        code.call(SWITCHING);
    }

    @Override
    void editCall(boolean isStatic, String className, String name, String descriptor, Code code, Runnable call) {
        if (!name.equals("<init>") && !className.startsWith("java/lang/")) tellOfSharing(code);
        call.run();
    }

    // Whether another class's field is volatile is not known here.
    @Override
    void editFieldUse(String className, String name, Code code) {
        if (!className.equals(owner) || !unsharedFields.contains(name)) tellOfSharing(code);
    }

    @Override
    void editMonitorEnter(Code code) {
        tellOfSharing(code);
    }

    private void tellOfSharing(Code code) {
        if (method == null) return;
        code.loadNumber(linePoint);
        code.call(SHARING);
    }

    private Point.Method methodCalled(String name, String descriptor) {
        Point.Method found = methods.get(name + descriptor);
        if (found != null) return found;
        found = new Point.Method();
        found.className = owner.replace('/', '.');
        found.file = file;
        found.name = name;
        methods.put(name + descriptor, found);
        return found;
    }

    private void giveRole(String role) {
        if (method != null) method.role = role;
    }

    private int addDecision(int outcomes, int[] cases) {
        long decision = nextKey();
        // Its outcomes must follow each other, whatever other threads are loading.
        synchronized (Coverage.class) {
            int first = addPoint(decision, cases);
            for (int i = 1; i < outcomes; i++) addPoint(decision, null);
            return first;
        }
    }

    private int addPoint(long decision, int[] cases) {
        Point point = new Point();
        point.key = nextKey();
        points++;
        point.method = method;
        point.line = line;
        point.decision = decision;
        point.isFirstOfMethod = isAtStart;
        point.cases = cases;
        return register.applyAsInt(point);
    }

    private long nextKey() {
        return (Integer.toUnsignedLong(owner.hashCode()) << KEY_BITS_IN_CLASS) + points;
    }

    private static Hook hook(String name) {
        return Hook.of(CodeHooks.class, name);
    }
}
