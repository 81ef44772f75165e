package wakeline.agent.sql.driver;

import wakeline.agent.chance.Seeds;

/** SQL's `random()` and `randomblob(N)`. */
final class RandomFunction extends Function {

    @Override
    protected void xFunc() {
        if (args() == 0) {
            result(Seeds.next(true));
            return;
        }
        byte[] bytes = new byte[Math.toIntExact(Math.max(1, value_long(0)))];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Seeds.next(true);
        result(bytes);
    }
}
