import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../campaign/table/terms.js';

const urlOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** Containers, virtual machines and VPNs have addresses too, which no phone reaches. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|utun|tun|wg|tailscale|zt)|vmware|virtualbox/i;

function networkHost(): string | undefined {
  const found = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ name, address })),
  );
  const usual = found.filter(({ name, address }) => !VIRTUAL.test(name) && !address.startsWith('169.254.'));
  return (usual[0] ?? found[0])?.address;
}

/** Where a listening server is found from its own machine, and from others. */
export function addressesOf({ address, port }: AddressInfo): { own: string; network?: string } {
  if (isLoopback(address)) return { own: urlOf(address, port) };
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const host = isEverywhere ? networkHost() : address;
  return { own: urlOf(isEverywhere ? '127.0.0.1' : address, port), network: host && urlOf(host, port) };
}
