import type { Signal } from '../../model/index.js';
import type { Packet } from '../era.js';

const SIDEBAR_SLOT = 1;
const MOST_LINES = 15;
const REMOVE = 1;
/** The number formats that show no score: none at all, or a text in its place. */
const BLANK = 0;
const FIXED = 2;
/** By their numbers, which they went by before 1.21.6. */
const TEAM_MODES = ['add', 'remove', 'change', 'join', 'leave'];

type Line = Pick<Signal, 'text' | 'score'>;
type NumberFormat = { number_format?: number; styling?: unknown };
type ObjectivePacket = { name: string; action: number; displayText?: unknown } & NumberFormat;
type Score = { itemName: string; scoreName: string; action?: number; value?: number; display_name?: unknown };
type TeamPacket = { team: string; mode: number | string; prefix?: unknown; suffix?: unknown; players?: string[] };

interface Objective extends ObjectivePacket {
  scores: Map<string, Score & NumberFormat>;
}

/** A client's scoreboard, as far as it decides the lines of the sidebar. */
export class Sidebar {
  private readonly objectives = new Map<string, Objective>();
  private readonly teams = new Map<string, TeamPacket>();
  private readonly teamOf = new Map<string, string>();
  private displayed = '';
  private drawn = new Set<string>();
  private changed = false;

  constructor(private readonly read: (message: unknown) => string) {}

  handle({ name, data }: Packet): void {
    if (name === 'scoreboard_objective') this.changeObjective(data as ObjectivePacket);
    else if (name === 'scoreboard_score') this.changeScore(data as Score);
    else if (name === 'teams' || name === 'scoreboard_team') this.changeTeam(data as TeamPacket);
    else if (name === 'reset_score') {
      const reset = data as { entity_name: string; objective_name?: string };
      this.changeScore({ itemName: reset.entity_name, scoreName: reset.objective_name ?? '', action: REMOVE });
    } else if (name === 'scoreboard_display_objective') {
      const display = data as { position: number; name: string };
      if (display.position === SIDEBAR_SLOT) this.displayed = display.name;
    } else return;
    this.changed = true;
  }

  /** The title and the lines that were not there at the last call. */
  newLines(): Line[] {
    if (!this.changed) return [];
    const lines = new Map(this.lines().map((line) => [`${line.score} ${line.text}`, line]));
    const before = this.drawn;
    this.drawn = new Set(lines.keys());
    this.changed = false;
    return [...lines].flatMap(([key, line]) => (before.has(key) ? [] : line));
  }

  private lines(): Line[] {
    const objective = this.objectives.get(this.displayed);
    if (!objective) return [];
    const scores = [...objective.scores.values()]
      .filter(({ itemName }) => !itemName.startsWith('#'))
      .sort((a, b) => (b.value ?? 0) - (a.value ?? 0))
      .slice(0, MOST_LINES);
    return [{ text: this.textOf(objective.displayText) }, ...scores.map((score) => this.lineOf(score, objective))];
  }

  private lineOf(score: Score & NumberFormat, objective: Objective): Line {
    const team = this.teams.get(this.teamOf.get(score.itemName) ?? '');
    const name = score.display_name === undefined ? score.itemName : this.read(score.display_name);
    const text = this.textOf(team?.prefix) + name + this.textOf(team?.suffix);
    const { number_format: format, styling } = score.number_format === undefined ? objective : score;
    if (format === FIXED) return { text: `${text} ${this.textOf(styling)}` };
    return format === BLANK ? { text } : { text, score: score.value };
  }

  private textOf(message: unknown): string {
    return message === undefined ? '' : this.read(message);
  }

  private changeObjective(packet: ObjectivePacket): void {
    if (packet.action !== REMOVE) {
      this.objectives.set(packet.name, { ...packet, scores: this.objectives.get(packet.name)?.scores ?? new Map() });
      return;
    }
    this.objectives.delete(packet.name);
    if (this.displayed === packet.name) this.displayed = '';
  }

  // A removal that names no objective is from all of them.
  private changeScore(score: Score): void {
    for (const { name, scores } of this.objectives.values()) {
      if (score.action === REMOVE && [name, ''].includes(score.scoreName)) scores.delete(score.itemName);
      else if (name === score.scoreName) scores.set(score.itemName, score);
    }
  }

  private changeTeam(packet: TeamPacket): void {
    const mode = typeof packet.mode === 'number' ? TEAM_MODES[packet.mode] : packet.mode;
    if (mode === 'add' || mode === 'change') this.teams.set(packet.team, packet);
    if (mode === 'remove') {
      this.teams.delete(packet.team);
      for (const [member, team] of this.teamOf) if (team === packet.team) this.teamOf.delete(member);
    }
    for (const member of packet.players ?? []) {
      if (mode === 'leave') this.teamOf.delete(member);
      else this.teamOf.set(member, packet.team);
    }
  }
}
