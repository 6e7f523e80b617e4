/** A WebSocket that comes back by itself: after a drop, a restart, or a phone's sleep. */

import { signal } from "@preact/signals";

const PING_AFTER = 4_000;
const ANSWER_WITHIN = 4_000;
const LONGEST_WAIT = 3_000;
const TRY_AGAIN_LATER = 1013;

interface Listener<Message> {
  /** Asked before each attempt. It throws to try later, and gives false to give up. */
  mayConnect(): Promise<boolean>;
  opened(): void;
  heard(message: Message): void;
}

export class ReconnectingSocket<Message> {
  readonly lost = signal(false);
  /** The code of the limit that keeps it lost, if one does. */
  readonly limit = signal("");
  private socket: WebSocket | null = null;
  private attempt = 0;
  private failures = 0;
  private retry = 0;
  private silence = 0;
  private pinging = 0;

  constructor(
    private readonly path: string,
    private readonly listener: Listener<Message>,
  ) {
    document.addEventListener("visibilitychange", this.wake);
    window.addEventListener("online", this.wake);
    this.reconnect();
  }

  /** Every message gets an answer, so silence after one means that the connection is dead. */
  send(message: object): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.expectAnswer(ANSWER_WITHIN);
  }

  async reconnect(): Promise<void> {
    this.disconnect();
    const attempt = this.attempt;
    const allowed = await this.listener.mayConnect().catch(() => null);
    if (attempt !== this.attempt) return;
    if (allowed) this.connect();
    else if (allowed === null) this.dropped();
    else this.close();
  }

  close(): void {
    this.disconnect();
    document.removeEventListener("visibilitychange", this.wake);
    window.removeEventListener("online", this.wake);
  }

  private connect(): void {
    const socket = new WebSocket(location.origin.replace("http", "ws") + this.path);
    this.socket = socket;
    this.expectAnswer(2 * ANSWER_WITHIN);
    socket.onopen = () => {
      this.pingIfQuiet();
      this.listener.opened();
    };
    socket.onclose = ({ code, reason }) => this.dropped(code === TRY_AGAIN_LATER ? reason : "");
    socket.onmessage = ({ data }) => {
      clearTimeout(this.silence);
      this.silence = this.failures = 0;
      this.pingIfQuiet();
      this.lost.value = false;
      this.listener.heard(JSON.parse(data));
    };
  }

  private expectAnswer(within: number): void {
    this.silence ||= window.setTimeout(() => this.dropped(), within);
  }

  /** Any message shows that the connection is alive. */
  private pingIfQuiet(): void {
    clearTimeout(this.pinging);
    this.pinging = window.setTimeout(() => this.ping(), PING_AFTER);
  }

  private ping(): void {
    this.send({ type: "ping" });
  }

  private readonly wake = (): void => {
    if (document.hidden) return;
    if (this.socket) this.ping();
    else this.reconnect();
  };

  private dropped(limit = ""): void {
    this.disconnect();
    this.limit.value = limit;
    this.lost.value = true;
    // Spread out, so that a restarted server is not met by every page at once.
    const wait = Math.min(LONGEST_WAIT, 200 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retry = window.setTimeout(() => this.reconnect(), wait);
  }

  private disconnect(): void {
    this.attempt++;
    clearTimeout(this.retry);
    clearTimeout(this.pinging);
    clearTimeout(this.silence);
    this.silence = 0;
    if (this.socket) this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket?.close();
    this.socket = null;
  }
}
