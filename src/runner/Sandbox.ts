import { wrap, type Remote } from 'comlink';
import type { Runtime } from './protocol.ts';
import { scriptUrl } from './scriptUrl.ts';

/** A worker with no network and no storage, in a hidden frame: see public/sandbox.html. */
export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #channel = new MessageChannel();
  readonly #runtime = wrap<Runtime>(this.#channel.port1);
  #rejectCall?: (reason?: Error) => void;

  constructor(script: string) {
    const frame = this.#frame;
    frame.hidden = true;
    frame.src = 'sandbox.html';
    frame.onload = () => {
      const inner = frame.contentWindow?.frames[0];
      if (inner) inner.postMessage(scriptUrl(script), '*', [this.#channel.port2]);
      else this.close(new Error('This site did not serve sandbox.html.'));
    };
    document.body.append(frame);
  }

  get isOpen(): boolean {
    return this.#frame.isConnected;
  }

  /** One call at a time. It rejects when the sandbox closes first, as it does after `seconds` without a reply. */
  async ask<Reply>(
    call: (runtime: Remote<Runtime>) => Promise<Reply>,
    seconds: number,
  ): Promise<Reply> {
    const timer = setTimeout(
      () => this.close(new NoReply('The sandbox did not answer.')),
      seconds * 1000,
    );
    try {
      return await new Promise((resolve, reject) => {
        this.#rejectCall = reject;
        call(this.#runtime).then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      this.#rejectCall = undefined;
    }
  }

  close(reason?: Error): void {
    this.#frame.remove();
    this.#channel.port1.close();
    this.#rejectCall?.(reason);
  }
}

export class NoReply extends Error {}
