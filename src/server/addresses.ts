import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../table/model/terms.js';

const urlOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** Containers, virtual machines and VPNs have addresses too, which a phone seldom reaches. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|utun|tun|wg|tailscale|zt)|vmware|virtualbox/i;

/** This machine's addresses, those that a phone is likely to reach first. */
function networkHosts(): string[] {
  const found = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ name, address })),
  );
  const usual = found.filter(({ name, address }) => !VIRTUAL.test(name) && !address.startsWith('169.254.'));
  return [...new Set([...usual, ...found].map(({ address }) => address))];
}

/** Where a listening server is found from its own machine, and from others. */
export function addressesOf({ address, port }: AddressInfo): { own: string; networks: string[] } {
  if (isLoopback(address)) return { own: urlOf(address, port), networks: [] };
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const hosts = isEverywhere ? networkHosts() : [address];
  return {
    own: urlOf(isEverywhere ? '127.0.0.1' : address, port),
    networks: hosts.map((host) => urlOf(host, port)),
  };
}
