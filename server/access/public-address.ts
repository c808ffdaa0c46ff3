import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

/** Bridges for containers and virtual machines, and tunnels: no phone is on those. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|tailscale|zt|vEthernet|VirtualBox|VMware)/i;

export const isLoopback = (origin: string): boolean =>
  /^(.*\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/.test(new URL(origin).hostname);

const isEverywhere = (address: string): boolean => address === "::" || address === "0.0.0.0";
const originOf = (host: string, port: number): string =>
  `http://${host.includes(":") ? `[${host}]` : host}:${port}`;

type Listening = Pick<AddressInfo, "address" | "port">;

export const ownOrigin = ({ address, port }: Listening): string =>
  originOf(isEverywhere(address) ? "localhost" : address, port);

/** Where other machines can reach a server that listens here, the likeliest to be the home network's first. */
export function networkOrigins(listening: Listening, interfaces = networkInterfaces()): string[] {
  if (!isEverywhere(listening.address))
    return [ownOrigin(listening)].filter((origin) => !isLoopback(origin));
  const rankOf = (name: string, address: string): number =>
    (VIRTUAL.test(name) || address.startsWith("169.254.") ? 2 : 0) +
    (address.startsWith("192.168.") ? 0 : 1);
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map(({ address }) => ({ address, rank: rankOf(name, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => originOf(address, listening.port));
}

/** The origin for links and QR codes. Undefined if the request's own `origin` will do. */
export const publicOrigin = (
  origin: string,
  publicUrl: string | undefined,
  listening: AddressInfo,
): string | undefined =>
  publicUrl ?? (isLoopback(origin) ? networkOrigins(listening).at(0) : undefined);
