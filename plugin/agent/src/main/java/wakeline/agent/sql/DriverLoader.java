package wakeline.agent.sql;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.URLConnection;

/**
 * Loads the package `driver` beneath a copy of SQLite's driver. The agent is compiled without that driver, against two
 * classes of the same shape. Their names are exchanged for the real ones here.
 */
final class DriverLoader extends ClassLoader {

    private static final String OWN = "wakeline.agent.sql.driver.";
    private static final String[] SHAPES = { "Function", "BusyHandler" };
    private static final ClassValue<SqliteHooks.Driver> DRIVERS = new ClassValue<SqliteHooks.Driver>() {
        @Override
        protected SqliteHooks.Driver computeValue(Class<?> member) {
            DriverLoader loader = new DriverLoader(member);
            try {
                Class<?> driver = loader.loadClass(OWN + "SqliteDriver");
                return (SqliteHooks.Driver) driver.getConstructor(String.class).newInstance(loader.driverPackage);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    /** With a dot at its end. */
    private final String driverPackage;

    private DriverLoader(Class<?> member) {
        super(member.getClassLoader());
        driverPackage = member.getName().replaceAll("(?<=\\.sqlite\\.).*", "");
    }

    /** For the driver that made this object. */
    static SqliteHooks.Driver of(Object made) {
        return DRIVERS.get(made.getClass());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
        if (!name.startsWith(OWN)) return super.loadClass(name, resolves);
        Class<?> known = findLoadedClass(name);
        if (known != null) return known;
        String classFile = read(name);
        for (String shape : SHAPES)
            classFile = classFile.replace(constant(OWN + shape), constant(driverPackage + shape));
        return defineClass(name, classFile.getBytes(ISO_8859_1), 0, classFile.length());
    }

    /** A class's name as a class file holds it: a tag, two bytes of length, and the name. */
    private static String constant(String className) {
        return "\1\0" + (char) className.length() + className.replace('.', '/');
    }

    private static String read(String name) throws ClassNotFoundException {
        try {
            URLConnection entry = getSystemResource(name.replace('.', '/') + ".class").openConnection();
            byte[] bytes = new byte[entry.getContentLength()];
            try (DataInputStream in = new DataInputStream(entry.getInputStream())) {
                in.readFully(bytes);
            }
            return new String(bytes, ISO_8859_1);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
