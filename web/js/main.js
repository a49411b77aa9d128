"use strict";

// The page wakes once the engine has.
(async () => {
  // The solver loads beside the rest of the page, so that it is unpacked by the time that is drawn.
  if (!globalThis.Valet?.engine) await new Promise((loaded) => addEventListener("load", loaded));
  try {
    if (!globalThis.Valet?.engine) {
      throw new Error("The solver has not been built. Run ./build.sh in Valet's folder, then reload this page.");
    }
    await Valet.engine.ready;
  } catch (fault) {
    Dom.show("notice-close", false);
    return Notices.warn(fault);
  }
  Keep.restore();
  Dom.get("app").inert = false;
  Dom.get("share", HTMLButtonElement).disabled = false;
})();
