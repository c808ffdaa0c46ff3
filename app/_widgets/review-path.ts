/** The page that looks back on one round of the room with this key. */
export const reviewPath = (room: string, round: number, as?: string): string =>
  `/review?room=${encodeURIComponent(room)}&round=${round}${as === undefined ? "" : `&as=${as}`}`;
