// The engine's workers, for tests that must catch a search while it runs.

/**
 * From the next load on, a call of that name reports what it finds and never ends, on a machine of any speed. Its time
 * limit, if it has one, is lifted: `limit` is its path among the call's arguments.
 */
export const keepRunning = (page, call, limit = []) =>
  page.addInitScript(
    ([call, limit]) => {
      const HOUR = 3_600_000;
      globalThis.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener("message", (event) => {
            if (this.isKept && ["done", "refused"].includes(event.data.type)) event.stopImmediatePropagation();
          });
        }

        postMessage(request) {
          this.isKept = request.call === call;
          if (this.isKept && limit.length > 0) {
            limit.slice(0, -1).reduce((holder, key) => holder[key], request.args)[limit.at(-1)] = HOUR;
          }
          super.postMessage(request);
        }
      };
    },
    [call, limit],
  );
