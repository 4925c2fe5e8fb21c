// A school's platform, as SCORM 1.2 offers it to a page in its frame.

import type { Report } from "./types";

interface Api {
  LMSInitialize(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSCommit(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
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
  private constructor(private readonly api: Api) {
    const status = api.LMSGetValue("cmi.core.lesson_status");
    if (status !== "completed" && status !== "passed")
      this.set("cmi.core.lesson_status", "incomplete");
    // Otherwise the platform would start the next visit afresh.
    this.set("cmi.core.exit", "suspend");
    addEventListener("pagehide", () => this.finish(), { once: true });
  }

  /** Nothing if the page was opened by itself. */
  static find(): Platform | undefined {
    const api = apiAbove(window) ?? apiAbove(window.opener ?? window.top?.opener);
    return api && String(api.LMSInitialize("")) === "true" ? new Platform(api) : undefined;
  }

  /** The standard gives it as "Last, First". */
  pupil(): string {
    return this.api.LMSGetValue("cmi.core.student_name").split(",").reverse().join(" ").trim();
  }

  digest(): string {
    return String(this.api.LMSGetValue("cmi.suspend_data") ?? "");
  }

  /** False if the platform did not take it. What is complete stays so. */
  report({ digest, score, isComplete }: Report): boolean {
    const values = {
      "cmi.suspend_data": digest,
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(score),
      ...(isComplete && { "cmi.core.lesson_status": "completed" }),
    };
    const taken = Object.entries(values).map(([name, value]) => this.set(name, value));
    return String(this.api.LMSCommit("")) === "true" && taken.every(Boolean);
  }

  private set(name: string, value: string): boolean {
    return String(this.api.LMSSetValue(name, value)) === "true";
  }

  private finish(): void {
    this.set("cmi.core.session_time", timespan(performance.now()));
    this.api.LMSCommit("");
    this.api.LMSFinish("");
  }
}
