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
  private last: Report | undefined;

  private constructor(
    private readonly api: Api,
    private readonly store: Store,
    private readonly tell: Tell,
  ) {
    this.counts =
      !/review|browse/.test(this.get("cmi.core.lesson_mode")) &&
      this.get("cmi.core.credit") !== "no-credit";
    this.copyName = `platform:${this.get("cmi.core.student_id")}:${this.pupil()}`;
    if (!this.counts) {
      tell(
        "platform",
        tr("Your school's site has opened this for review, so what you do now is not kept."),
      );
      return;
    }
    if (!/^(completed|passed)$/.test(this.get("cmi.core.lesson_status")))
      this.set("cmi.core.lesson_status", "incomplete");
    // Otherwise the platform would start the next visit afresh.
    this.set("cmi.core.exit", "suspend");
    addEventListener("online", () => this.resend());
    addEventListener("pagehide", ({ persisted }) => {
      this.resend();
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
    return this.get("cmi.suspend_data").trim();
  }

  /** What was last reported from this device, which a platform may have lost, and the best score. */
  copy(): { digest: string; best: number } {
    const [best, digest = ""] = this.store.read(this.copyName).split(" ");
    return {
      digest,
      best: Math.floor(Math.max(Number(best) || 0, Number(this.get("cmi.core.score.raw")) || 0)),
    };
  }

  report(report: Report): void {
    if (!this.counts) return;
    this.last = report;
    this.store.write(this.copyName, `${report.score} ${report.digest}`);
    // Moodle says "true" even when its request has failed.
    const isKept = this.commit(report, false) && navigator.onLine;
    const refusal = tr(
      "Your school's site did not take your progress. Check that you are online. It is kept on this device, and will be sent again.",
    );
    this.tell("platform", isKept ? undefined : refusal, { isNews: true });
  }

  /** Moodle sends only what has changed, so all goes first in another spelling. */
  resend(): void {
    if (!this.last) return;
    const { digest, best } = this.copy(); // Another window may have gone further.
    const report = {
      ...this.last,
      digest: digest || this.last.digest,
      score: Math.max(best, this.last.score),
    };
    const status = this.get("cmi.core.lesson_status");
    this.commit(report, true);
    if (report.isComplete)
      this.set("cmi.core.lesson_status", status === "passed" ? status : "completed");
    this.report(report);
  }

  /** What is complete stays so. */
  private commit({ digest, score, isComplete }: Report, isRespelled: boolean): boolean {
    const hasPassed = this.get("cmi.core.lesson_status") === "passed";
    const values = {
      "cmi.suspend_data": isRespelled ? `${digest} ` : digest,
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": score.toFixed(isRespelled ? 1 : 0),
      ...(isComplete && {
        "cmi.core.lesson_status": hasPassed === isRespelled ? "completed" : "passed",
      }),
    };
    const taken = Object.entries(values).map(([name, value]) => this.set(name, value));
    return call(this.api, "LMSCommit", "") === "true" && taken.every(Boolean);
  }

  private get(name: string): string {
    return call(this.api, "LMSGetValue", name);
  }

  private set(name: string, value: string): boolean {
    return call(this.api, "LMSSetValue", name, value) === "true";
  }
}
