/** By the words that friendly names use. A fixed list needs no moderating. */
// prettier-ignore
export const AVATARS: Readonly<Record<string, string>> = {
  badger: "🦡", bunny: "🐰", camel: "🐫", chick: "🐥", crab: "🦀", dolphin: "🐬",
  dragon: "🐲", duck: "🦆", eagle: "🦅", fox: "🦊", frog: "🐸", giraffe: "🦒",
  hamster: "🐹", hippo: "🦛", kitten: "🐱", koala: "🐨", lion: "🦁", llama: "🦙",
  mouse: "🐭", octopus: "🐙", otter: "🦦", owl: "🦉", panda: "🐼", parrot: "🦜",
  penguin: "🐧", puppy: "🐶", shark: "🦈", sloth: "🦥", snail: "🐌", tiger: "🐯",
  turtle: "🐢", zebra: "🦓",
};

export const COMPUTER_AVATAR = "🤖";

/** How a player appears to others. A deleted player has no avatar. */
export interface Profile {
  readonly name: string;
  readonly avatar?: string;
}
