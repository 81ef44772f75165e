package wakeline.agent.rewrite;

/**
 * The few instructions that edits add, which each range of JDKs writes with its own library. None of them branches, so
 * a method's stack map stays true.
 */
interface Code {
    void loadReference(int slot);

    void loadInt(int slot);

    void loadNumber(int value);

    void storeReference(int slot);

    void loadClass(String internalName);

    /** For a reference or an int. */
    void duplicate();

    void duplicateTwo();

    void call(Hook hook);
}
