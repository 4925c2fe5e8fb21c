// A school's platform, as SCORM 1.2 offers it to a page in its frame.

import { tr } from "./language";
import type { Tell } from "./notices";
import type { Store } from "./store";
import type { Report } from "./types";

type Call = "LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue" | "LMSSetValue";
type Api = Record<Call, (...values: string[]) => unknown>;

/** Empty if the platform throws. */
function call(api: Api, name: Call, ...values: string[]): string {
  try {
    return String(api[name](...values) ?? "");
  } catch {
    return "";
  }
}

function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as Window & { API?: Api };
      if (API) return API;
    } catch {
      // A frame from another site cannot be looked into.
    }
  }
  return undefined;
}

function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [
    Math.min(Math.floor(seconds / 3600), 9999),
    Math.floor(seconds / 60) % 60,
    seconds % 60,
  ];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

export class Platform {
  /** In review mode a platform would store what is set, though it gives no credit. */
  private readonly counts: boolean;
  private readonly copyName: `platform:${string}`;

  private constructor(
    private readonly api: Api,
    private readonly store: Store,
    private readonly tell: Tell,
  ) {
    this.counts = !/review|browse/.test(this.get("cmi.core.lesson_mode"));
    this.copyName = `platform:${this.get("cmi.core.student_id")}:${this.pupil()}`;
    if (!this.counts) return;
    if (!/^(completed|passed)$/.test(this.get("cmi.core.lesson_status")))
      this.set("cmi.core.lesson_status", "incomplete");
    // Otherwise the platform would start the next visit afresh.
    this.set("cmi.core.exit", "suspend");
    addEventListener("pagehide", ({ persisted }) => {
      this.set("cmi.core.session_time", timespan(performance.now()));
      call(api, "LMSCommit", "");
      if (!persisted) call(api, "LMSFinish", ""); // Forward may bring this very page back.
    });
  }

  /** Nothing if the page was opened by itself, or the platform fails to start. */
  static find(store: Store, tell: Tell): Platform | undefined {
    const api = apiAbove(window) ?? apiAbove(window.opener ?? window.top?.opener);
    if (api && call(api, "LMSInitialize", "") === "true") return new Platform(api, store, tell);
    if (api)
      tell(
        "platform",
        tr("Your school's site did not answer, so it will not get your progress. Open this again."),
      );
    return undefined;
  }

  /** The standard gives it as "Last, First". */
  pupil(): string {
    return this.get("cmi.core.student_name").split(",").reverse().join(" ").trim();
  }

  digest(): string {
    return this.get("cmi.suspend_data");
  }

  /** What was last reported from this device, in any window. A platform may have lost it. */
  copy(): { digest: string; best: number } {
    const [best, digest = ""] = this.store.read(this.copyName).split(" ");
    return { digest, best: Number(best) || 0 };
  }

  /** The score never falls, and what is complete stays so. */
  report({ digest, score, isComplete }: Report): void {
    if (!this.counts) return;
    const best = Math.max(score, this.copy().best, Number(this.get("cmi.core.score.raw")) || 0);
    this.store.write(this.copyName, `${best} ${digest}`);
    const values = {
      "cmi.suspend_data": digest,
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(best),
      ...(isComplete && { "cmi.core.lesson_status": "completed" }),
    };
    const taken = Object.entries(values).map(([name, value]) => this.set(name, value));
    const isKept = call(this.api, "LMSCommit", "") === "true" && taken.every(Boolean);
    const refusal = tr("Your school's site did not take your progress. Check that you are online.");
    this.tell("platform", isKept ? undefined : refusal);
  }

  private get(name: string): string {
    return call(this.api, "LMSGetValue", name);
  }

  private set(name: string, value: string): boolean {
    return call(this.api, "LMSSetValue", name, value) === "true";
  }
}
