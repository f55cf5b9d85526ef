import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { paths } from "../adapters/paths";
import { session } from "../session";
import { tableTime } from "../writer/clock";
import { likelyCause } from "./reach";

export interface Diagnosis {
  tone: "good" | "warn" | "bad";
  text: string;
  advice?: string;
}

let denied = false;

export function watchPermission(): void {
  // Browsers differ in the name, and most have none.
  for (const name of ["local-network-access", "loopback-network", "local-network"]) {
    navigator.permissions?.query({ name } as Untyped).then(
      (status) => {
        status.onchange = () => {
          denied = status.state === "denied";
          session.notify();
        };
        denied ||= status.state === "denied";
      },
      () => {},
    );
  }
}

const whyUnreachable = (url: string) =>
  t(`advice.${likelyCause(new URL(location.href), new URL(url), denied)}`, { url });

/** How far Foundry's clock has been set back, beyond a step of the tracker. */
export function behind(): number {
  const { client } = session;
  const gap = client.table?.view.world && client.current ? client.time - tableTime(client) : 0;
  return client.table?.view.combat && gap <= 10 * Number(client.table.view.settings.round)
    ? 0
    : Math.max(0, gap);
}

export const unmapped = (): boolean => adapter().id === "generic" && !paths().health;

export function diagnose(): Diagnosis {
  const { address, client, writer, other } = session;
  const bad = (text: string, advice: string) => ({ tone: "bad", text, advice }) as const;
  const warn = (text: string, advice: string) => ({ tone: "warn", text, advice }) as const;
  if (!game.user.isGM) {
    if (session.ready) return { tone: "good", text: t("status.online") };
    if (client.status === "online") return warn(t("status.connecting"), t("advice.waits"));
    return warn(t(game.users.activeGM ? "light.gm-offline" : "light.no-gm"), t("advice.waits"));
  }
  if (!address) return bad(t("light.unpaired"), t("advice.pair"));
  if (client.status === "refused") return bad(t("status.refused"), t("advice.pair"));
  if (client.status === "connecting")
    return warn(t("status.connecting"), whyUnreachable(address.url));
  if (client.status === "offline") return bad(t("light.offline"), whyUnreachable(address.url));
  const fault = writer?.refusal ?? client.fault;
  if (fault) return bad(t("status.refused"), fault);
  if (!session.ready) {
    return warn(t("light.catching-up"), t(writer?.holds ? "advice.catching-up" : "advice.lease"));
  }
  if (unmapped()) {
    return warn(t("light.unmapped"), t("advice.map"));
  }
  if (behind() > 0 && !writer?.busy) return warn(t("light.behind"), t("advice.behind"));
  const name = game.users.get(other?.user ?? "")?.name;
  const advice = writer?.holds ? t("light.writer") : name && t("light.standby", { name });
  return { tone: "good", text: t("status.online"), advice };
}
