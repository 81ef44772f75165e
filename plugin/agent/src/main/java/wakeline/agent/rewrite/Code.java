package wakeline.agent.rewrite;

/** The few instructions that edits add. None of them branches, so a method's stack map stays true. */
interface Code {
    void loadThis();

    void loadFirstInt();

    void loadClass(String internalName);

    void call(Hook hook);
}
