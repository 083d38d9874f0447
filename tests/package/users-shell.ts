/** `npm test` hands its own package's details down in the environment. A user's shell has none of them. */
export const usersShell = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
