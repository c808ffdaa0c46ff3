/** 12,345, whatever the browser's language. */
export const formatCount = (count: number): string => count.toLocaleString("en");
