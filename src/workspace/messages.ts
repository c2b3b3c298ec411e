import { create } from 'zustand';

/** A passing word to the user. A failure stays until it is dismissed. */
export interface Message {
  text: string;
  failure: boolean;
}

export const useMessage = create<Message | null>(() => null);

export function tell(text: string): void {
  useMessage.setState({ text, failure: false }, true);
}

export function tellFailure(cause: unknown): void {
  const text = cause instanceof Error ? cause.message : String(cause);
  useMessage.setState({ text, failure: true }, true);
}

/** For when what was told is no longer so. A failure stays. */
export function withdrawNews(): void {
  if (!useMessage.getState()?.failure) dismissMessage();
}

export function dismissMessage(): void {
  useMessage.setState(null, true);
}
