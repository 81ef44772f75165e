/** EvenKeel's commands and their aliases, as in its plugin.yml. The embedded server has no others. */
export const BRIDGE_COMMANDS: string[] = ['evenkeel', 'lesslaggyboats', 'llb', 'showlag', 'listboats', 'boats'];
