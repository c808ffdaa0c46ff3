/**
 * The version of what Seedoku's own pages share with the server: their handshake, their replica and
 * the rules that run on it. Raise it when any of those changes, and open pages reload themselves.
 */
export const PAGE_VERSION = 3;
