/** The account of `edgedice chat`. Real QQ numbers have five digits or more, so it is never a real one. */
export const TERMINAL_ACCOUNT = 1;
