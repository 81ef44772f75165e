package wakeline.agent.rewrite;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jdk.internal.org.objectweb.asm.AnnotationVisitor;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.ClassVisitor;
import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.FieldVisitor;
import jdk.internal.org.objectweb.asm.Handle;
import jdk.internal.org.objectweb.asm.Label;
import jdk.internal.org.objectweb.asm.MethodVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;
import jdk.internal.org.objectweb.asm.Type;

/** Makes edits with the copy of ASM that Java 8 to 23 hold. */
final class Rewriter extends ClassVisitor {

    private static final int API = newestApi();
    private static final int MOST_ADDED_VALUES = 3;

    private final Edits edits;
    private boolean addsHashCode;
    private boolean hasChanged;
    private boolean canLoadClasses;
    private String className;

    private Rewriter(ClassWriter writer, Edits edits, boolean addsHashCode) {
        super(API, writer);
        this.edits = edits;
        this.addsHashCode = addsHashCode;
    }

    /** Null if nothing changed. */
    static byte[] rewrite(byte[] bytes, Edits edits, boolean addsHashCode) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        Rewriter rewriter = new Rewriter(writer, edits, addsHashCode);
        reader.accept(rewriter, 0);
        return rewriter.hasChanged ? writer.toByteArray() : null;
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        className = name;
        canLoadClasses = (version & 0xffff) >= Opcodes.V1_5;
        addsHashCode &= Edits.inheritsIdentityHash(access, parent, Arrays.asList(interfaces));
        edits.beginClass(name, access, parent, canLoadClasses);
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public void visitSource(String file, String debug) {
        if (file != null) edits.noteSource(file);
        super.visitSource(file, debug);
    }

    @Override
    public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
        int edited = edits.accessOfField(name, descriptor, access, value != null);
        hasChanged |= edited != access;
        return super.visitField(edited, name, descriptor, signature, value);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        if (name.equals("hashCode") && descriptor.equals("()I")) addsHashCode = false;
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
        MethodEditor editor = new MethodEditor(next, access, name, descriptor);
        String moved = name.equals("<clinit>") ? edits.movesInitialiserTo() : null;
        if (moved == null) return editor;
        editor.visitCode();
        next.visitMethodInsn(Opcodes.INVOKESTATIC, className, moved, descriptor, false);
        editor.visitInsn(Opcodes.RETURN);
        editor.visitMaxs(0, 0);
        editor.visitEnd();
        return visitMethod(
            Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
            moved,
            descriptor,
            null,
            null
        );
    }

    @Override
    public void visitEnd() {
        if (addsHashCode) {
            MethodVisitor method = visitMethod(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC,
                "hashCode",
                "()I",
                null,
                null
            );
            method.visitCode();
            ChanceRules.OWN_HASH.emit((Code) method, className);
            method.visitInsn(Opcodes.IRETURN);
            method.visitMaxs(1, 1);
            method.visitEnd();
        }
        super.visitEnd();
    }

    // With an older one, ASM refuses what later versions of Java added to class files.
    private static int newestApi() {
        int newest = 5;
        for (Field field : Opcodes.class.getFields()) {
            if (field.getName().matches("ASM\\d+")) newest = Math.max(
                newest,
                Integer.parseInt(field.getName().substring(3))
            );
        }
        return newest << 16;
    }

    private final class MethodEditor extends MethodVisitor implements Code {

        private final int access;
        private final String method;
        private final String methodDescriptor;
        private final List<String> annotations = new ArrayList<>();

        MethodEditor(MethodVisitor next, int access, String method, String methodDescriptor) {
            super(API, next);
            this.access = access;
            this.method = method;
            this.methodDescriptor = methodDescriptor;
        }

        @Override
        public AnnotationVisitor visitAnnotation(String descriptor, boolean isVisible) {
            if (isVisible) annotations.add(descriptor);
            return super.visitAnnotation(descriptor, isVisible);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            edits.editStart(className, method, methodDescriptor, access, canLoadClasses, this);
            for (String each : annotations) edits.noteAnnotation(each);
        }

        @Override
        public void visitLineNumber(int line, Label start) {
            edits.noteLine(line);
            super.visitLineNumber(line, start);
        }

        @Override
        public void visitVarInsn(int opcode, int slot) {
            edits.editInstruction(this);
            super.visitVarInsn(opcode, slot);
        }

        @Override
        public void visitIincInsn(int slot, int step) {
            edits.editInstruction(this);
            super.visitIincInsn(slot, step);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            edits.editInstruction(this);
            edits.editJump(opcode, this);
            super.visitJumpInsn(opcode, target);
        }

        @Override
        public void visitTableSwitchInsn(int least, int most, Label otherwise, Label... targets) {
            int[] values = new int[targets.length];
            for (int i = 0; i < values.length; i++) values[i] = least + i;
            editSwitch(values, targets, otherwise);
            super.visitTableSwitchInsn(least, most, otherwise, targets);
        }

        @Override
        public void visitLookupSwitchInsn(Label otherwise, int[] values, Label[] targets) {
            editSwitch(values, targets, otherwise);
            super.visitLookupSwitchInsn(otherwise, values, targets);
        }

        private void editSwitch(int[] values, Label[] targets, Label otherwise) {
            int[] cases = new int[values.length];
            int count = 0;
            for (int i = 0; i < values.length; i++) if (targets[i] != otherwise) cases[count++] = values[i];
            edits.editInstruction(this);
            edits.editSwitch(Arrays.copyOf(cases, count), this);
        }

        @Override
        public void visitInsn(int opcode) {
            edits.editInstruction(this);
            boolean returns = opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN;
            if (returns) edits.editReturn(className, method, methodDescriptor, this);
            if (opcode == Opcodes.MONITORENTER) edits.editMonitorEnter(this);
            super.visitInsn(opcode);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            edits.editInstruction(this);
            edits.editFieldUse(owner, name, this);
            if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC) edits.editClassUse(owner, this);
            super.visitFieldInsn(opcode, owner, name, descriptor);
            if (opcode == Opcodes.GETSTATIC) edits.editStaticRead(owner, name, this);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            super.visitTypeInsn(opcode, type);
            if (opcode == Opcodes.NEW) edits.editClassUse(type, this);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            edits.editInstruction(this);
            boolean isStatic = opcode == Opcodes.INVOKESTATIC && canLoadClasses;
            Runnable call = () -> super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            edits.editCall(isStatic, owner, name, descriptor, this, call);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            edits.editInstruction(this);
            Object[] edited = arguments.clone();
            for (int i = 0; i < edited.length; i++) if (edited[i] instanceof Handle) edited[i] = edit(
                (Handle) edited[i],
                descriptor
            );
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, edited);
        }

        /** A method reference. Java 8's ASM has no other constructor. */
        @SuppressWarnings("deprecation")
        private Handle edit(Handle handle, String made) {
            edits.noteReference(made, handle.getOwner(), handle.getName(), handle.getDesc());
            boolean isStatic = handle.getTag() == Opcodes.H_INVOKESTATIC;
            Hook hook = edits.replacementOfReference(isStatic, handle.getOwner(), handle.getName(), handle.getDesc());
            if (hook == null) return handle;
            hasChanged = true;
            return new Handle(Opcodes.H_INVOKESTATIC, hook.owner, hook.name, hook.descriptor);
        }

        @Override
        public void visitMaxs(int stack, int locals) {
            super.visitMaxs(stack + MOST_ADDED_VALUES, locals);
        }

        @Override
        public void loadReference(int slot) {
            super.visitVarInsn(Opcodes.ALOAD, slot);
        }

        @Override
        public void loadInt(int slot) {
            super.visitVarInsn(Opcodes.ILOAD, slot);
        }

        @Override
        public void loadNumber(int value) {
            super.visitLdcInsn(value);
        }

        @Override
        public void storeReference(int slot) {
            super.visitVarInsn(Opcodes.ASTORE, slot);
        }

        @Override
        public void duplicate() {
            super.visitInsn(Opcodes.DUP);
        }

        @Override
        public void duplicateTwo() {
            super.visitInsn(Opcodes.DUP2);
        }

        @Override
        public void loadClass(String internalName) {
            super.visitLdcInsn(Type.getObjectType(internalName));
        }

        @Override
        public void call(Hook hook) {
            hasChanged = true;
            super.visitMethodInsn(Opcodes.INVOKESTATIC, hook.owner, hook.name, hook.descriptor, false);
        }
    }
}
