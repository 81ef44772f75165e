package wakeline.agent.work;

/** A place in a plugin's own code that a ride may reach: a line, or one outcome of a decision. */
public final class Point {

    /** The method that it is in. */
    public static final class Method {

        public String className;
        /** Such as `Purse.java`. */
        public String file;
        public String name;
        /** `handler`, `command` or `task`. Null for any other. */
        public String role;

        /** Such as `Purse.save`. A lambda goes by the method that it stands in, which Java 8 forgets for one inside another. */
        String title() {
            String[] parts = name.split("\\$");
            return (
                className.substring(className.lastIndexOf('.') + 1) +
                '.' +
                (parts.length > 2 && parts[0].equals("lambda") ? parts[1].replaceFirst("^null$", "lambda") : name)
            );
        }
    }

    /** The same in every JVM. It has at most 53 bits. */
    public long key;
    public Method method;
    /** 0 in a class with no line numbers. */
    public int line;
    /** For an outcome: the key of its decision's first. It is 0 for a line. */
    public long decision;
    public boolean isFirstOfMethod;
    /** For the default outcome of a switch: the values of its cases, in order. Their outcomes follow it. */
    public int[] cases;

    String site() {
        return method.file + ':' + line;
    }
}
