package wakeline.agent.sql.driver;

import java.sql.SQLException;

/** The shape of the driver's class of this name, for the compiler. It is never loaded. */
abstract class Function {

    protected abstract void xFunc() throws SQLException;

    protected native int args();

    protected native int value_type(int index);

    protected native long value_long(int index);

    protected native double value_double(int index);

    protected native String value_text(int index);

    protected native void result();

    protected native void result(long value);

    protected native void result(double value);

    protected native void result(String value);

    protected native void result(byte[] value);
}
