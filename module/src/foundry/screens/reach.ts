const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const LAN = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)[\d.]+$|\.local$|^[^.]+$/;

/** How far into the user's own network a host is. Browsers guard each step inward. */
const depth = ({ hostname }: URL) => (LOOPBACK.test(hostname) ? 2 : LAN.test(hostname) ? 1 : 0);

/** A browser never says why a connection failed, so this goes by where the two ends are. */
export function likelyCause(page: URL, server: URL, denied: boolean) {
  const secure = page.protocol === "https:";
  if (secure && server.protocol === "http:" && depth(server) < 2) return "mixed";
  if (depth(server) <= depth(page)) return "start";
  if (!secure) return "insecure";
  return denied ? "denied" : "allow";
}
