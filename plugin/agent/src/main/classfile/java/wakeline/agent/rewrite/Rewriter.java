package wakeline.agent.rewrite;

import java.lang.classfile.AccessFlags;
import java.lang.classfile.Annotation;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.FieldModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.RuntimeVisibleAnnotationsAttribute;
import java.lang.classfile.attribute.SourceFileAttribute;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.MonitorInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes edits with java.lang.classfile, from Java 24 on. */
final class Rewriter implements ClassTransform {

    /** Working out a stack map would load classes. Each method keeps its own, which a widened jump would spoil. */
    private static final ClassFile FILES = ClassFile.of(
        ClassFile.StackMapsOption.DROP_STACK_MAPS,
        ClassFile.ShortJumpsOption.FAIL_ON_SHORT_JUMPS
    );

    private final ClassModel model;
    private final Edits edits;
    private boolean addsHashCode;
    private boolean hasChanged;

    private Rewriter(ClassModel model, Edits edits, boolean addsHashCode) {
        this.model = model;
        this.edits = edits;
        List<String> interfaces = new ArrayList<>();
        for (ClassEntry each : model.interfaces()) interfaces.add(each.asInternalName());
        String parent = model.superclass().isPresent() ? model.superclass().get().asInternalName() : "";
        this.addsHashCode = addsHashCode && Edits.inheritsIdentityHash(model.flags().flagsMask(), parent, interfaces);
        boolean canLoadClasses = model.majorVersion() >= ClassFile.JAVA_5_VERSION;
        edits.beginClass(model.thisClass().asInternalName(), model.flags().flagsMask(), parent, canLoadClasses);
        SourceFileAttribute source = model.findAttribute(Attributes.sourceFile()).orElse(null);
        if (source != null) edits.noteSource(source.sourceFile().stringValue());
    }

    /** Null if nothing changed. */
    static byte[] rewrite(byte[] bytes, Edits edits, boolean addsHashCode) {
        ClassModel model = FILES.parse(bytes);
        Rewriter rewriter = new Rewriter(model, edits, addsHashCode);
        byte[] edited = FILES.transformClass(model, rewriter);
        return rewriter.hasChanged ? edited : null;
    }

    @Override
    public void accept(ClassBuilder builder, ClassElement element) {
        if (element instanceof MethodModel) editMethod(builder, (MethodModel) element);
        else if (element instanceof FieldModel) editField(builder, (FieldModel) element);
        else builder.with(element);
    }

    private void editField(ClassBuilder builder, FieldModel field) {
        boolean hasValue = field.findAttribute(Attributes.constantValue()).isPresent();
        String name = field.fieldName().stringValue();
        int access = edits.accessOfField(name, field.fieldType().stringValue(), field.flags().flagsMask(), hasValue);
        hasChanged |= access != field.flags().flagsMask();
        builder.transformField(field, (edited, part) -> {
            if (part instanceof AccessFlags) edited.withFlags(access);
            else edited.with(part);
        });
    }

    private void editMethod(ClassBuilder builder, MethodModel method) {
        String name = method.methodName().stringValue();
        if (method.methodName().equalsString("hashCode") && method.methodType().equalsString("()I")) addsHashCode =
            false;
        String moved = name.equals("<clinit>") ? edits.movesInitialiserTo() : null;
        if (moved == null) {
            builder.transformMethod(method, MethodTransform.transformingCode(new MethodEditor(method, name)));
            return;
        }
        MethodTypeDesc type = method.methodTypeSymbol();
        builder.withMethodBody(name, type, ClassFile.ACC_STATIC, body -> {
            MethodEditor editor = new MethodEditor(method, name);
            editor.atStart(body);
            body.invokestatic(model.thisClass().asSymbol(), moved, type);
            editor.accept(body, ReturnInstruction.of(Opcode.RETURN));
        });
        int flags = ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC;
        builder.withMethod(moved, type, flags, made ->
            made.transformCode(method.code().get(), new MethodEditor(method, moved))
        );
    }

    @Override
    public void atEnd(ClassBuilder builder) {
        if (!addsHashCode) return;
        int flags = ClassFile.ACC_PUBLIC | ClassFile.ACC_SYNTHETIC;
        builder.withMethodBody("hashCode", MethodTypeDesc.ofDescriptor("()I"), flags, body -> {
            ChanceRules.OWN_HASH.emit(new Emitter(body), null);
            body.ireturn();
        });
    }

    private final class MethodEditor implements CodeTransform {

        private final String className = model.thisClass().asInternalName();
        private final boolean canLoadClasses = model.majorVersion() >= ClassFile.JAVA_5_VERSION;
        private final MethodModel method;
        private final String name;
        private final String descriptor;

        MethodEditor(MethodModel method, String name) {
            this.method = method;
            this.name = name;
            descriptor = method.methodType().stringValue();
        }

        @Override
        public void atStart(CodeBuilder builder) {
            edits.editStart(
                className,
                name,
                descriptor,
                method.flags().flagsMask(),
                canLoadClasses,
                new Emitter(builder)
            );
            for (RuntimeVisibleAnnotationsAttribute marks : method.findAttributes(
                Attributes.runtimeVisibleAnnotations()
            )) {
                for (Annotation each : marks.annotations()) edits.noteAnnotation(each.className().stringValue());
            }
        }

        @Override
        public void accept(CodeBuilder builder, CodeElement element) {
            follow(element, builder);
            if (element instanceof ReturnInstruction) edits.editReturn(
                className,
                name,
                descriptor,
                new Emitter(builder)
            );
            if (
                element instanceof MonitorInstruction && ((MonitorInstruction) element).opcode() == Opcode.MONITORENTER
            ) {
                edits.editMonitorEnter(new Emitter(builder));
            }
            if (element instanceof InvokeInstruction) {
                editCall((InvokeInstruction) element, builder);
                return;
            }
            if (
                element instanceof InvokeDynamicInstruction &&
                editReferences((InvokeDynamicInstruction) element, builder)
            ) {
                return;
            }
            if (element instanceof FieldInstruction) editAccess((FieldInstruction) element, builder);
            else builder.with(element);
            if (element instanceof NewObjectInstruction) {
                edits.editClassUse(((NewObjectInstruction) element).className().asInternalName(), new Emitter(builder));
            }
        }

        @Override
        public void atEnd(CodeBuilder builder) {
            CodeModel code = method.code().get();
            if (code.findAttribute(Attributes.stackMapTable()).isPresent()) {
                builder.with(code.findAttribute(Attributes.stackMapTable()).get());
            }
        }

        private void follow(CodeElement element, CodeBuilder builder) {
            if (element instanceof LineNumber) edits.noteLine(((LineNumber) element).line());
            if (!(element instanceof Instruction) || element instanceof NewObjectInstruction) return;
            Code code = new Emitter(builder);
            edits.editInstruction(code);
            if (element instanceof BranchInstruction) {
                edits.editJump(((BranchInstruction) element).opcode().bytecode(), code);
            } else if (element instanceof TableSwitchInstruction) {
                TableSwitchInstruction choice = (TableSwitchInstruction) element;
                edits.editSwitch(valuesOf(choice.cases(), choice.defaultTarget()), code);
            } else if (element instanceof LookupSwitchInstruction) {
                LookupSwitchInstruction choice = (LookupSwitchInstruction) element;
                edits.editSwitch(valuesOf(choice.cases(), choice.defaultTarget()), code);
            }
        }

        private int[] valuesOf(List<SwitchCase> cases, Label otherwise) {
            int[] values = new int[cases.size()];
            int count = 0;
            for (SwitchCase each : cases) if (each.target() != otherwise) values[count++] = each.caseValue();
            return Arrays.copyOf(values, count);
        }

        private void editAccess(FieldInstruction access, CodeBuilder builder) {
            String owner = access.owner().asInternalName();
            edits.editFieldUse(owner, access.name().stringValue(), new Emitter(builder));
            boolean reads = access.opcode() == Opcode.GETSTATIC;
            if (reads || access.opcode() == Opcode.PUTSTATIC) edits.editClassUse(owner, new Emitter(builder));
            builder.with(access);
            if (reads) edits.editStaticRead(owner, access.name().stringValue(), new Emitter(builder));
        }

        private void editCall(InvokeInstruction call, CodeBuilder builder) {
            boolean isStatic = call.opcode() == Opcode.INVOKESTATIC && canLoadClasses;
            String owner = call.owner().asInternalName();
            edits.editCall(
                isStatic,
                owner,
                call.name().stringValue(),
                call.type().stringValue(),
                new Emitter(builder),
                () -> builder.with(call)
            );
        }

        private boolean editReferences(InvokeDynamicInstruction call, CodeBuilder builder) {
            List<ConstantDesc> arguments = new ArrayList<>();
            for (ConstantDesc each : call.bootstrapArgs()) {
                arguments.add(
                    each instanceof DirectMethodHandleDesc
                        ? edit((DirectMethodHandleDesc) each, call.type().stringValue())
                        : each
                );
            }
            if (arguments.equals(call.bootstrapArgs())) return false;
            hasChanged = true;
            ConstantDesc[] edited = arguments.toArray(new ConstantDesc[0]);
            builder.invokedynamic(
                DynamicCallSiteDesc.of(call.bootstrapMethod(), call.name().stringValue(), call.typeSymbol(), edited)
            );
            return true;
        }

        private DirectMethodHandleDesc edit(DirectMethodHandleDesc handle, String made) {
            String type = handle.owner().descriptorString();
            String owner = type.substring(1, type.length() - 1);
            edits.noteReference(made, owner, handle.methodName(), handle.lookupDescriptor());
            Hook hook = edits.replacementOfReference(
                handle.kind() == DirectMethodHandleDesc.Kind.STATIC,
                owner,
                handle.methodName(),
                handle.lookupDescriptor()
            );
            if (hook == null) return handle;
            return MethodHandleDesc.of(
                DirectMethodHandleDesc.Kind.STATIC,
                ClassDesc.ofInternalName(hook.owner),
                hook.name,
                hook.descriptor
            );
        }
    }

    private final class Emitter implements Code {

        private final CodeBuilder builder;

        Emitter(CodeBuilder builder) {
            this.builder = builder;
        }

        @Override
        public void loadReference(int slot) {
            builder.aload(slot);
        }

        @Override
        public void loadInt(int slot) {
            builder.iload(slot);
        }

        @Override
        public void loadNumber(int value) {
            builder.loadConstant(value);
        }

        @Override
        public void storeReference(int slot) {
            builder.astore(slot);
        }

        @Override
        public void duplicate() {
            builder.dup();
        }

        @Override
        public void duplicateTwo() {
            builder.dup2();
        }

        @Override
        public void loadClass(String internalName) {
            builder.ldc(ClassDesc.ofInternalName(internalName));
        }

        @Override
        public void call(Hook hook) {
            hasChanged = true;
            builder.invokestatic(
                ClassDesc.ofInternalName(hook.owner),
                hook.name,
                MethodTypeDesc.ofDescriptor(hook.descriptor)
            );
        }
    }
}
