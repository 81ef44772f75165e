package org.jetbrains.annotations;

/** Paper's recipes are marked with it, and Java 25 compiles no use of them without it. No server ships it. */
public @interface NotNull {}
