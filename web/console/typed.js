// Carries what the operator has typed over a redraw in another language or time zone.
import { fromWallClock, toWallClock } from "./time.js";

function remember(control) {
  const { type, value, defaultValue, files } = control;
  if (type !== "datetime-local") {
    return () => (files ? { files } : { value });
  }
  // A time keeps its instant. One that was not touched is drawn anew, which is exact even in a repeated hour.
  const instant = fromWallClock(value);
  const isUntouched = Date.parse(`${value}Z`) === Date.parse(`${defaultValue}Z`);
  return () => (isUntouched ? {} : { value: instant ? toWallClock(instant) : value });
}

// Returns the function that puts it all back.
export function rememberTyped(screen) {
  const typed = [...screen.querySelectorAll("[name]")].map((control) => [control.id, remember(control)]);
  return () => {
    for (const [id, content] of typed) {
      const control = document.getElementById(id);
      if (control) {
        Object.assign(control, content()).dispatchEvent(new Event("input", { bubbles: true }));
      }
    }
  };
}
